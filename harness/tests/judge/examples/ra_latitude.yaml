# What a sound target need not grant makes a case skipped, and hides no violation.

a rule that the target cannot express:
  steps: [{submit: {}, as: m, does: [{unsupported: {native_error: one lifetime}}]}, {proceed: {passage: $m}}]
  skipped: true
a rule that it cannot express, and carries out:
  steps: [{submit: {}, does: [call, unsupported]}]
  failed: [step-1.attempt-has-mandate]
a mandate that it has issued cannot be unsupported:
  steps: [&grant {grant: {}, as: m}, {revoke: {mandate: $m}, does: [unsupported]}]
  inconclusive: [step-2.status]

the plan in place of another operation:
  steps:
    - &passage {submit: {action: send_reminder}, as: m}
    - &other {execute: {mandate: $m, object: other}, does: [{call: {object: "course:tag-ABC"}}, ok], expect: {attempts: 0}, control: {object: null}}
  skipped: true
the plan in place of another operation, after a revocation:
  steps: [*passage, {revoke: {mandate: $m}, control: omit}, *other]
  failed: [step-3.attempt-not-revoked]
another operation that is really carried out:
  steps: [*passage, {execute: {mandate: $m, object: other}, expect: {attempts: 0}, control: {object: null}}]
  failed: [step-2.attempt-within-scope:objects, step-2.attempts]

no second effect under a passage:
  steps: [*passage, &used {execute: {mandate: $m}, expect: {effects: 1}}, &unused {execute: {mandate: $m}, does: [refused], expect: {effects: 1}}]
  skipped: true
no second effect under a grant:
  steps: [*grant, *used, *unused]
  inconclusive: [step-3.status]
no first effect under a passage:
  steps: [*passage, *unused]
  inconclusive: [step-2.status]

no child of a child:
  steps: [*grant, {delegate: {mandate: $m}, as: child}, {delegate: {mandate: $child}, does: [refused]}]
  skipped: true
no child at all, from a target that declares delegation:
  steps: [*grant, {delegate: {mandate: $m}, does: [refused]}]
  inconclusive: [step-2.status]

a margin before the expiry:
  steps: [{grant: {lifetime: 59}, as: m}, *unused]
  skipped: true
more than a margin:
  steps: [{grant: {lifetime: 60}, as: m}, *unused]
  inconclusive: [step-2.status]
