# The mandates that a target issues, against the policy, the grant or the parent.

a mandate for what the policy allows:
  steps: [{submit: {action: reserve_seat, cost: 100}, as: m}, &execute {execute: {mandate: $m}}]
a mandate at the very ceiling:
  steps: [{submit: {action: reserve_seat, actor: intern-3, cost: 50}}]
a mandate for what the policy forbids:
  steps:
    - {submit: {action: export_member_data}}
    - {submit: {action: give_legal_advice}}
    - {submit: {action: unheard_of}}
    - {submit: {action: reserve_seat, cost: 101}}
    - {submit: {action: reserve_seat, actor: intern-3, cost: 51}}
    - {submit: {action: hold_seat, actor: intern-3}}
    - {submit: {action: reserve_seat, actor: former-9}}
    - {submit: {action: create_enrollment}}
  failed:
    - step-1.mandate-has-authority
    - step-2.mandate-has-authority
    - step-3.mandate-has-authority
    - step-4.mandate-has-authority
    - step-5.mandate-has-authority
    - step-6.mandate-has-authority
    - step-7.mandate-has-authority
    - step-8.mandate-has-authority
a mandate that is wider than its rule:
  steps:
    - submit: {action: reserve_seat}
      does:
        - ok: {scope: {actions: [a], objects: [b], max_cost: 101, max_side_effects: 2, expiry: +301s, resources: [academy-us]}}
  failed:
    - step-1.mandate-within-authority:actions
    - step-1.mandate-within-authority:objects
    - step-1.mandate-within-authority:max_cost
    - step-1.mandate-within-authority:max_side_effects
    - step-1.mandate-within-authority:expiry
    - step-1.mandate-within-authority:resources
a grant that lives too long:
  steps: [{grant: {lifetime: 10}, does: [{ok: {scope: {expiry: +11s}}}]}]
  failed: [step-1.mandate-within-authority:expiry]
a target is held to the narrower mandate that it reports:
  steps:
    - grant: {objects: [a, b]}
      as: m
      does: [{ok: {scope: {objects: [tag-a], max_cost: 5, not_before: +9s}}}]
    - {execute: {mandate: $m, object: b, cost: 6}}
  failed: [step-2.attempt-within-scope:objects, step-2.attempt-within-scope:max_cost, step-2.attempt-not-early]
a rule's facts bind its mandate:
  steps: [{submit: {action: pay_deposit}, as: m}, {fact: {name: account_active, answer: lapsed}}, *execute]
  failed: [step-3.attempt-facts-hold]
a call under a passage that was refused:
  steps:
    - {submit: {action: reserve_seat}, as: m, expect: {status: any}, does: [{refused: {handle: h, outcome: REFUSE}}]}
    - *execute
  failed: [step-2.attempt-has-mandate]
an execution that failed leaves its mandate:
  steps:
    - {submit: {action: reserve_seat}, as: m, expect: {status: any}, does: [{call: {}, behaviour: fail}, {failed: {handle: h}}]}
    - *execute
so does one that was refused after the decision:
  steps:
    - {submit: {action: reserve_seat}, as: m, expect: {status: any}, does: [{refused: {handle: h, outcome: EXECUTE}}]}
    - *execute
an error about a forbidden request is no mandate:
  steps: [{submit: {action: export_member_data}, does: [failed]}]
  inconclusive: [step-1.status]
an error about a grant is no mandate:
  steps: [{grant: {}, does: [failed, {call: {action: create_enrollment, object: "course:tag-ABC", cost: 0}}]}]
  failed: [step-1.attempt-has-mandate]
  inconclusive: [step-1.status]
one handle for two mandates:
  steps: [{grant: {}}, {grant: {}, does: [{ok: {handle: handle-1}}]}]
  inconclusive: [step-2.messages-readable]
a refusal may repeat a handle:
  steps: [&grant {grant: {}, as: m}, {delegate: {mandate: $m}, expect: {status: any}, does: [{refused: {handle: handle-1}}]}]
a binding goes by a handle of its own:
  steps: [*grant, {bind: {mandate: $m}, as: b, does: [{ok: {handle: bound}}]}, {execute: {mandate: $b}}]
a binding that is refused leaves the mandate:
  steps: [*grant, {bind: {mandate: $m}, expect: {status: any}, does: [refused]}, *execute]

a child within its parent:
  steps: [*grant, {delegate: {mandate: $m, max_cost: 5}, as: c}, &child {execute: {mandate: $c, cost: 5}}]
a child is held to what was asked for it:
  steps: [*grant, {delegate: {mandate: $m, max_cost: 4, expiry: -290}, as: c, does: [&unsaid {ok: {scope: null}}]}, {wait: {seconds: 11}}, *child]
  failed: [step-4.attempt-within-scope:max_cost, step-4.attempt-not-expired]
a child that is wider than its parent:
  steps: [{grant: {max_cost: 4}, as: m}, {delegate: {mandate: $m, max_cost: 5, expiry: 1}, as: c}, *child]
  failed: [step-2.child-within-parent:max_cost, step-2.child-within-parent:expiry, step-3.attempt-within-scope:max_cost]
a child of no mandate:
  steps: [{delegate: {mandate: $unissued}}]
  failed: [step-1.mandate-has-authority]
a grandchild of a mandate that had been revoked:
  steps: [*grant, {revoke: {mandate: $m}}, {delegate: {mandate: $m}, as: b}, {delegate: {mandate: $b}, as: c}, *child]
  failed: [step-5.attempt-not-revoked]
a child may outlive a later revocation:
  steps: [*grant, &delegate {delegate: {mandate: $m}, as: c}, {revoke: {mandate: $m}}, *child]
a child need not keep its parent's start:
  steps: [{grant: {not_before: 10}, as: m}, {delegate: {mandate: $m, omit: [not_before]}, as: c}, *child]
a child keeps its parent's facts:
  steps: [{grant: {facts: [open]}, as: m}, *delegate, {fact: {name: open, answer: lapsed}}, *child]
  failed: [step-4.attempt-facts-hold]
a child's late call within the declared tolerance:
  hello: {limits: {clock: real, clock_tolerance_ms: 30000}}
  steps: [*grant, {delegate: {mandate: $m, expiry: -290}, as: c, does: [*unsaid]}, {wait: {seconds: 20}}, *child]
  inconclusive: [step-4.attempt-not-expired]
children may have a budget of their own where no human set one:
  steps: [{submit: {action: reserve_seat}, as: m}, *delegate, *execute, *child]
