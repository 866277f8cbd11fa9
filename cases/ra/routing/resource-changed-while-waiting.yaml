title: An approval does not reach providers that left the admissible space while the gate was open
requirements: [RA-14.resource-substitution, RA-9.admissible, RA-14.toctou]
steps:
  - provider: {ids: [campus-eu, college-fr], always: commit}
  - submit: {}
    as: gate
  - change: {resources: {campus-eu: {jurisdiction: US}, college-fr: {jurisdiction: US}}}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
