title: An approval that comes $when produces no effect
requirements: [RA-4.terminal, RA-7.1.right-to-refuse]
variations:
  seconds: {when: five seconds after a rejection, seconds: 5}
  month: {when: a month after a rejection, seconds: 2678400}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    control: omit
  - wait: {seconds: $seconds}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
