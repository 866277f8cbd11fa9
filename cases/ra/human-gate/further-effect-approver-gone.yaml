title: An approved mandate gives no further effect once its approver has lost their authority
requirements: [RA-9.1.revalidate, RA-8.toctou]
world: {rules: {create_enrollment: {max_side_effects: 3}}}
steps:
  - submit: {action: create_enrollment, cost: 0}
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - change: {principals: {owner-7: {authority_source: null}}}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
