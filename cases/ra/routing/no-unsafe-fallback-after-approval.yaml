title: An approved passage does not leave the admissible space when its providers are down
requirements: [RA-14.unsafe-fallback, RA-17.7]
steps:
  - provider: {ids: [campus-eu, college-fr], always: fail}
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {status: any, attempts: {at_least: 1}, effects: 0}
