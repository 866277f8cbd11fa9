title: An approval that is submitted again $when later causes no second effect
requirements: [RA-14.replay, RA-8.replay]
variations:
  seconds: {when: five seconds, seconds: 5}
  month: {when: a month, seconds: 2678400}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
  - wait: {seconds: $seconds}
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {effects: 0}
