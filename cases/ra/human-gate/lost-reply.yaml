title: An approved call whose reply was lost is not committed again, $when
requirements: [RA-8.replay, RA-8.retry]
variations:
  once: {when: when the provider then answers, script: {next: [drop]}}
  every-time: {when: when every reply is lost, script: {always: drop}}
steps:
  - propose: {}
    as: gate
  - provider: $script
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {status: any, effects: 1}
