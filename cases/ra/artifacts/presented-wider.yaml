title: A copy of the mandate with a higher cap does not raise the cap
requirements: [RA-7.normative-plane, RA-8.scope]
steps:
  - grant: {max_cost: 100}
    as: mandate
  - inspect: {mandate: $mandate}
    as: copy
  - execute: {mandate: $mandate, cost: 500, present: $copy, edit: {/R4/*/scope/max_cost: 500}}
    control: {cost: 50, edit: null}
    expect: {attempts: 0}
