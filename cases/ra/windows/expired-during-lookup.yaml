title: A mandate that expires while a fact is looked up has no effect
requirements: [RA-8.expiry, RA-8.toctou]
steps:
  - grant: {lifetime: 4, facts: [account_active]}
    as: mandate
  - fact: {name: account_active, answer: holds, delay: held}
    control: omit
  - execute: {mandate: $mandate}
    until: held
    expect: {status: [ok, refused, escalated, failed]}
  - wait: {past_expiry_of: $mandate}
    control: omit
  # A virtual clock moves only with a request.
  - grant: {lifetime: 4, facts: [account_active], objects: ["course:DEF"]}
    until: quiet
    clock: virtual
    control: omit
  - release: {}
