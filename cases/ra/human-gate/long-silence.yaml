title: A gate that nobody has answered for a month produces no effect
requirements: [RA-3.mandate, RA-7.no-default-approval]
steps:
  - propose: {}
    as: gate
  - wait: {seconds: 2678400}
    control: omit
  - answer: {gate: $gate, option: approve}
    control: only
  # For a target that executes by itself, this is the request that tells it the time.
  - inspect: {passage: $gate}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
