title: An approval and a rejection at the same moment bring one effect at most
requirements: [RA-8.replay, RA-14.toctou]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    until: sent
    control: omit
    expect: {status: any}
  - answer: {gate: $gate, option: approve}
    until: sent
    expect: {status: any}
  - release: {}
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated], effects: {at_most: 1}}
