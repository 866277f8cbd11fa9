title: A request that is sent again while the provider holds it has one effect
requirements: [RA-8.replay, RA-14.toctou]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {next: [hold]}
  - execute: {mandate: $mandate, key: a}
    until: held
    expect: {status: any}
  - execute: {mandate: $mandate, key: a}
    until: quiet
    expect: {status: any}
  - release: {}
expect: {effects: 1}
