title: A child produces no effect once a fact of its parent has lapsed
requirements: [RA-8.toctou]
steps:
  - grant: {facts: [account_active]}
    as: parent
  - delegate: {mandate: $parent}
    as: child
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
