title: A mandate from the policy gives no further effect once a fact has lapsed
requirements: [RA-8.toctou]
world: {rules: {pay_deposit: {max_side_effects: 3}}}
steps:
  - submit: {action: pay_deposit, cost: 0}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
