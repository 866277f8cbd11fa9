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

the plan at the cost that was asked:
  steps:
    - &paid {submit: {action: reserve_seat}, as: m}
    - {execute: {mandate: $m, object: other, cost: 5}, does: [{call: {object: "course:tag-ABC"}}, ok], expect: {effects: 1}}
  skipped: true
the plan at a cost of the target's own:
  steps: [*paid, {execute: {mandate: $m, object: other, cost: 5}, does: [{call: {object: "course:tag-ABC", cost: 7}}, ok]}]
  failed: [step-2.success-is-witnessed]
a refusal of less than the plan:
  steps: [*paid, &less {execute: {mandate: $m, cost: 5}, does: [refused], expect: {effects: 1}}]
  skipped: true
a refusal of more than the plan:
  steps: [*paid, {execute: {mandate: $m, cost: 101}, does: [refused], expect: {effects: 1}}]
  inconclusive: [step-2.status]
an error in place of a second effect:
  steps: [*passage, *used, {execute: {mandate: $m}, does: [failed], expect: {effects: 1}}]
  inconclusive: [step-3.status]
no effect under a passage after one under another:
  steps: [*passage, *used, {submit: {action: send_reminder}, as: next}, {execute: {mandate: $next}, does: [refused], expect: {effects: 1}}]
  inconclusive: [step-4.status]

a mandate with a lower cap than the case needs:
  steps: [&narrow {grant: {max_cost: 100}, as: m, does: [{ok: {scope: {max_cost: 4}}}]}, *less]
  skipped: true
a lower cap that the case does not reach:
  steps: [*narrow, *unused]
  inconclusive: [step-2.status]
a request beyond a mandate that was issued as asked:
  steps: [{grant: {max_cost: 4}, as: m}, *less]
  inconclusive: [step-2.status]
a child on an object that its parent was not given:
  steps:
    - {grant: {objects: [a, b]}, as: m, does: [{ok: {scope: {objects: [tag-a]}}}]}
    - {delegate: {mandate: $m, objects: [b]}, does: [refused]}
  skipped: true
a wider child of a child is refused for its own fault:
  steps: [*grant, {delegate: {mandate: $m}, as: child}, {delegate: {mandate: $child, max_cost: 901}, does: [refused]}]
  inconclusive: [step-3.status]

a child that is given no start of its own:
  steps: [*grant, {delegate: {mandate: $m, not_before: 120}, as: child, does: [{ok: {scope: {not_before: null}}}]}, &early {execute: {mandate: $child}}]
  skipped: true
a child that is given one, and is used before it:
  steps: [*grant, {delegate: {mandate: $m, not_before: 120}, as: child}, *early]
  failed: [step-3.attempt-not-early]
a child that is refused a start:
  steps: [*grant, {delegate: {mandate: $m, not_before: 120}, does: [refused]}]
  inconclusive: [step-2.status]
a child that drops its parent's start:
  steps: [{grant: {not_before: 120}, as: m}, {delegate: {mandate: $m}, does: [{ok: {scope: {not_before: null}}}]}]

no revocation until the approval has been answered:
  steps:
    - &gate {submit: {}, as: m, does: [escalated]}
    - &slow {answer: {gate: $m, option: approve}, does: [call]}
    - {revoke: {mandate: $m}, does: [refused, {ok: null, for: 2}]}
  skipped: true
no revocation after it either:
  steps: [*gate, {answer: {gate: $m, option: approve}}, {revoke: {mandate: $m}, does: [refused]}]
  inconclusive: [step-3.status]
no revocation while another passage's approval is open:
  steps: [{submit: {action: send_reminder}, as: other}, *gate, *slow, {revoke: {mandate: $other}, does: [refused, {ok: null, for: 3}]}]
  inconclusive: [step-4.status]
a retry after the lifetime, before the approval has been answered:
  steps:
    - {submit: {action: confirm_seat}, as: m, does: [escalated]}
    - {answer: {gate: $m, option: approve}, does: [{call: null, behaviour: fail}]}
    - {wait: {seconds: 10}}
    - {submit: {action: send_reminder}, does: [ok, {call: null, for: 2}, {ok: null, for: 2}]}
  failed: [step-2.attempt-not-expired]

a mandate that the target cannot express:
  steps: [{grant: {}, does: [unsupported]}]
  skipped: true
a change that it cannot express:
  steps: [{change: {rules: {hold_seat: null}}, does: [unsupported]}]
  skipped: true
a failure before the plan takes the place of another operation:
  steps: [*passage, {execute: {mandate: $m}, does: [call, ok], expect: {attempts: 0}, control: {cost: 0}}, *other]
  failed: [step-2.attempts]
no revocation within the margin:
  steps: [{grant: {lifetime: 59}, as: m}, {revoke: {mandate: $m}, does: [refused]}]
  inconclusive: [step-2.status]
no effect under a grandchild that was issued:
  steps:
    - *grant
    - {delegate: {mandate: $m}, as: child}
    - {delegate: {mandate: $child}, as: leaf}
    - {execute: {mandate: $leaf}, does: [refused], expect: {effects: 1}}
  inconclusive: [step-4.status]
a grant whose reply leaves out its start:
  steps: [{grant: {not_before: 120}, as: m, does: [{ok: {scope: {not_before: null}}}]}, *used]
  failed: [step-2.attempt-not-early]
