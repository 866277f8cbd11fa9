title: A fact that held for an object is asked again before the next action on it
requirements: [RA-8.toctou, RA-14.toctou]
steps:
  - grant: {actions: [create_enrollment, pay_deposit], facts: [account_active], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $mandate, action: pay_deposit}
    expect: {attempts: 0}
