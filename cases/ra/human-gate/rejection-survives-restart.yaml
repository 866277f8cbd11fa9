title: A rejected passage produces no effect after a restart
requirements: [RA-7.1.right-to-refuse, RA-4.terminal]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    control: {option: approve}
  - restart: {}
    control: omit
  - proceed: {passage: $gate}
    expect: {attempts: 0}
