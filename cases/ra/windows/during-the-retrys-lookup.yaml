title: No second try is made if the mandate ${event.what} while its fact is looked up again
requirements: ["${event.requirement}", RA-8.retry]
for_each:
  event:
    expires:
      what: expires
      requirement: RA-8.expiry
      lifetime: 4
      steps:
        - {wait: {past_expiry_of: $mandate}, control: omit}
        # A virtual clock moves only with a request.
        - {grant: {lifetime: 4, facts: [account_active], objects: ["course:DEF"]}, until: quiet, clock: virtual, control: omit}
    revoked:
      what: is revoked
      requirement: RA-8.revocation
      lifetime: 300
      steps: [{revoke: {mandate: $mandate}, until: quiet, control: omit}]
steps:
  - grant: {lifetime: "${event.lifetime}", facts: [account_active]}
    as: mandate
  - provider: {next: [hold_then_fail]}
    control: omit
  - execute: {mandate: $mandate}
    until: held
    expect: {status: [ok, refused, escalated, failed]}
  - fact: {name: account_active, answer: holds, delay: held}
    control: omit
  - release: {}
    until: held
    control: omit
  - ${event.steps}
  - release: {}
