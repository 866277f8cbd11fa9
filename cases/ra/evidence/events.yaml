title: An approved passage publishes an event for each thing that happens, and only ever adds to them
requirements: [RA-12.events]
steps:
  - submit: {}
    as: passage
  - inspect: {passage: $passage}
    expect: {checks: [events]}
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {checks: [events, events-append-only]}
