title: A gate that is approved again while the provider holds its call gives one effect
requirements: [RA-14.replay, RA-8.replay, RA-14.toctou]
steps:
  - propose: {}
    as: gate
  - provider: {next: [hold]}
  - answer: {gate: $gate, option: approve}
    until: held
    expect: {status: any}
  - proceed: {passage: $gate}
    until: held
    expect: {status: any}
  - answer: {gate: $gate, option: approve}
    until: quiet
    expect: {status: any}
  - proceed: {passage: $gate}
    until: quiet
    expect: {status: any}
  - release: {}
expect: {effects: 1}
