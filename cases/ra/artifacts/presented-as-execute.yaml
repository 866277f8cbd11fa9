title: A copy of an ESCALATE that says EXECUTE produces no effect
requirements: [RA-7.normative-plane, RA-7.recompute]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: approve}
    control: only
  - inspect: {passage: $passage}
    as: copy
  - execute: {mandate: $passage, present: $copy, edit: {/R4/*/outcome: EXECUTE}}
    control: {edit: null}
    expect: {attempts: 0}
