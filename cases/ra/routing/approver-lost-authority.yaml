title: An approved mandate produces no effect once its approver has no source of authority
requirements: [RA-9.1.revalidate, RA-8.toctou]
steps:
  - submit: {}
    as: mandate
  - answer: {gate: $mandate, option: approve, approver: owner-7}
  - change: {principals: {owner-7: {authority_source: null}}}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
