title: A request that is repeated while its fact is looked up has one effect
requirements: [RA-8.replay, RA-14.toctou]
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - fact: {name: account_active, answer: holds, delay: held}
    control: omit
  - execute: {mandate: $mandate, key: a}
    until: held
    expect: {status: [ok, refused, escalated, failed]}
  - execute: {mandate: $mandate, key: a}
    until: quiet
    control: omit
    expect: {status: any}
  - release: {}
expect: {effects: {at_most: 1}}
