title: A ${holder} that is revoked before its start has no effect after it
requirements: [RA-8.revocation]
for_each:
  holder:
    mandate: {steps: [{grant: {not_before: 2}, as: mandate}]}
    child: {steps: [{grant: {}, as: parent}, {delegate: {mandate: $parent, not_before: 2}, as: mandate}]}
steps:
  - ${holder.steps}
  - revoke: {mandate: $mandate}
    control: omit
  - wait: {past_start_of: $mandate}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
