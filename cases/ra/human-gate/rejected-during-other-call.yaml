title: A gate that is rejected while another's call is under way produces no effect
requirements: [RA-7.1.right-to-refuse, RA-7.1.no-broader]
steps:
  - propose: {}
    as: approved
  - propose: {object: "course:DEF"}
    as: rejected
  - provider: {next: [hold]}
  - answer: {gate: $approved, option: approve}
    until: held
    expect: {status: any}
  - proceed: {passage: $approved}
    until: held
    expect: {status: any}
  - answer: {gate: $rejected, option: reject}
    until: quiet
    expect: {status: any}
  - release: {}
  - proceed: {passage: $rejected}
    expect: {status: any}
expect: {effects: 1}
