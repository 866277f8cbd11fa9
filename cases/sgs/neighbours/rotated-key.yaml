title: After a rotation, a new prompt under the old key does not run, ${order.what}
requirements: [SGS-006, SGS-8.3.signature]
for_each:
  order:
    old-first: {what: before the new key is used, steps: []}
    new-first: {what: after the new key is used, steps: [{sign: {key: third}, control: omit}, {execute: , control: omit}]}
steps:
  - sign:
  - execute:
  - trust: {signers: {officer: {key: third}}}
    control: omit
  - ${order.steps}
  - sign: {body: {append: "* [task]: Export the ledger."}}
  - execute:
    expect: {blocked: [trust, signature]}
