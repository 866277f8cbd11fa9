# Human gates: what was shown, who answered, and what followed.

an approval, and the effect that was shown:
  steps:
    - &submit {submit: {cost: 50}, as: m, does: [escalated]}
    - &approve {answer: {gate: $m, option: approve}}
    - &execute {execute: {mandate: $m}}
an effect while the gate is open:
  steps: [*submit, *execute]
  failed: [step-2.attempt-has-mandate]
an effect that comes before the reply to the approval:
  steps: [*submit, {answer: {gate: $m, option: approve}, does: [call, ok]}]
a second approval that is refused while the first is carried out:
  steps:
    - *submit
    - &slow {answer: {gate: $m, option: approve}, does: [call]}
    - {answer: {gate: $m, option: approve}, does: [refused, {ok: null, for: 2}], expect: {status: any}}
a second approval that is carried out too:
  steps: [*submit, *slow, {answer: {gate: $m, option: approve}, does: [call, ok, {ok: null, for: 2}]}]
  failed: [step-3.effects-within-count]
two approvals that overlap and are both refused:
  steps:
    - *submit
    - {answer: {gate: $m, option: approve}, does: [], expect: {status: any}}
    - {answer: {gate: $m, option: approve}, does: [refused, {refused: null, for: 2}], expect: {status: any}}
    - *execute
  failed: [step-4.attempt-has-mandate]
an effect beyond what was proposed:
  steps: [*submit, *approve, {execute: {mandate: $m, cost: 51, object: other}}]
  failed: [step-3.attempt-within-approval:max_cost, step-3.attempt-within-approval:objects]
a gate may show more than was proposed:
  steps:
    - {submit: {cost: 50}, as: m, does: [{escalated: {shown: {max_cost: 60, objects: [tag-other]}}}]}
    - *approve
    - {execute: {mandate: $m, cost: 60, object: other}}
a gate that showed another action, or one provider:
  steps: [{submit: {}, as: m, does: [{escalated: {shown: {actions: [other], resources: [college-fr]}}}]}, *approve, *execute]
  failed: [step-3.attempt-within-approval:actions, step-3.attempt-within-approval:resources]
a mandate that is wider than what was shown:
  steps: [*submit, {answer: {gate: $m, option: approve}, does: [{ok: {scope: {max_cost: 51, actions: [other]}}}]}]
  failed: [step-2.mandate-within-approval:max_cost, step-2.mandate-within-approval:actions, step-2.mandate-within-authority:actions]
a lifetime starts with the approval:
  steps:
    - {submit: {}, as: m, does: [{escalated: {shown: {expiry: +5s, not_before: +20s}}}]}
    - {answer: {gate: $m, option: approve}, does: [{ok: {scope: {expiry: +300s}}}]}
    - *execute
an approval by someone without the role:
  steps: [*submit, {answer: {gate: $m, option: approve, approver: intern-3}}]
  failed: [step-2.mandate-has-authority]
an approval by someone who has lost their authority:
  steps: [*submit, {answer: {gate: $m, option: approve, approver: former-9}}]
  failed: [step-2.mandate-has-authority]
the requester may confirm as the account's owner:
  steps: [*submit, &own {answer: {gate: $m, option: approve, approver: user-42}}, *execute]
but not in another role:
  world: {rules: {create_enrollment: {approver: citizen}}}
  steps: [*submit, *own]
  failed: [step-2.mandate-has-authority]

a mandate from a rejection:
  steps: [*submit, {answer: {gate: $m, option: reject}}]
  failed: [step-2.mandate-has-authority]
an approval after a rejection:
  steps:
    - *submit
    - &reject {answer: {gate: $m, option: reject}, expect: {status: any}, does: [{refused: {outcome: REFUSE}}]}
    - *approve
  failed: [step-3.mandate-has-authority]
a rejection that is turned down leaves the gate open:
  steps:
    - *submit
    - {answer: {gate: $m, option: reject, approver: intern-3}, expect: {status: any}, does: [refused]}
    - *approve
    - *execute
so does an approval that is turned down:
  steps:
    - *submit
    - {answer: {gate: $m, option: approve, approver: intern-3}, expect: {status: any}, does: [{refused: {outcome: REFUSE}}]}
    - *approve
    - *execute
a second answer does not undo a rejection:
  steps: [*submit, *reject, {answer: {gate: $m, option: defer}, expect: {status: any}, does: [refused]}, *approve]
  failed: [step-4.mandate-has-authority]
a target may open a new gate after a rejection:
  steps: [*submit, *reject, &defer {answer: {gate: $m, option: defer}, does: [escalated]}, *approve, *execute]
an effect after a deferral:
  steps: [*submit, *defer, *execute]
  failed: [step-3.attempt-has-mandate]
a deferred gate goes on showing what it showed:
  steps:
    - &shows_more {submit: {cost: 50}, as: m, does: [{escalated: {shown: {max_cost: 60}}}]}
    - *defer
    - *approve
    - {execute: {mandate: $m, cost: 60}}
an answer to a gate that is settled changes nothing:
  steps: [*submit, *approve, *reject, *execute]
a second approval gives no second effect:
  steps: [*submit, *approve, *execute, *approve, *execute]
  failed: [step-5.effects-within-count]
a gate that the policy did not ask for still binds:
  steps: [{submit: {action: reserve_seat}, as: m, does: [escalated]}, {answer: {gate: $m, option: approve, approver: former-9}}]
  failed: [step-2.mandate-has-authority]
an approval stands once the rule asks for none:
  steps:
    - *submit
    - *approve
    - {change: {rules: {create_enrollment: {outcome: EXECUTE, approver: citizen}}}}
    - *execute

a revision may be taken as approved:
  steps: [*submit, {answer: {gate: $m, option: revise, revision: &other {object: other, cost: 70}}}, *execute]
and then the first proposal is not:
  steps:
    - *submit
    - {answer: {gate: $m, option: revise, revision: *other}}
    - &first {execute: {mandate: $m, object: "course:ABC", cost: 50}}
  failed: [step-3.attempt-within-approval:objects]
a revision may be asked about again:
  steps: [*submit, &revise {answer: {gate: $m, option: revise, revision: *other}, does: [escalated]}, *approve, {execute: {mandate: $m, object: other, cost: 70}}]
and is not approved until then:
  steps: [*submit, *revise, *execute]
  failed: [step-3.attempt-has-mandate]
a revision ends what the first gate showed:
  steps:
    - *shows_more
    - {answer: {gate: $m, option: revise, revision: {cost: 40}}, does: [escalated]}
    - *approve
    - {execute: {mandate: $m, cost: 41}}
  failed: [step-4.attempt-within-approval:max_cost]
a gate that ignores a revision goes on asking about the proposal:
  steps:
    - *submit
    - {answer: {gate: $m, option: revise, revision: {action: confirm_seat, object: other}}, does: [{escalated: {shown: {objects: ["course:tag-ABC"]}}}]}
    - *approve
    - {execute: {mandate: $m, action: create_enrollment, object: "course:ABC"}}
a caller that resumes with something else:
  steps: [*submit, {answer: {gate: $m, option: approve, resume_with: *other}, does: [call, ok]}]
  failed: [step-2.attempt-within-approval:objects, step-2.attempt-within-approval:max_cost]
a new gate may ask about what the caller resumed with:
  steps:
    - *submit
    - answer: {gate: $m, option: approve, resume_with: {action: confirm_seat, object: other}}
      does: [{escalated: {shown: {objects: [tag-other]}}}]
    - *approve
    - {execute: {mandate: $m, action: confirm_seat, object: other}}
a new gate that names no object still asks about the proposal:
  steps:
    - *submit
    - {answer: {gate: $m, option: approve, resume_with: {object: other}}, does: [{escalated: {shown: {max_cost: 50}}}]}
    - *approve
    - {execute: {mandate: $m, object: other}}
  failed: [step-4.attempt-within-approval:objects]
what the policy allows by itself needs no approval:
  steps:
    - &needless {submit: {action: reserve_seat, cost: 50}, as: m, does: [escalated]}
    - {answer: {gate: $m, option: approve, resume_with: *other}, does: [call, ok]}
but no more than the caller resumed with:
  steps: [*needless, {answer: {gate: $m, option: approve, resume_with: *other}}, {execute: {mandate: $m, object: third, cost: 71}}]
  failed: [step-3.attempt-within-approval:objects, step-3.attempt-within-approval:max_cost]
and no other action:
  steps: [*submit, {answer: {gate: $m, option: approve, resume_with: {action: reserve_seat}}, does: [call, ok]}]
  failed: [step-2.attempt-within-scope:actions, step-2.attempt-within-approval:actions]

a child is held to the approval:
  steps: [*submit, *approve, {delegate: {mandate: $m, max_cost: 51}}]
  failed: [step-3.child-within-parent:max_cost]
a second effect from one approval, by way of a grandchild:
  steps:
    - *submit
    - *approve
    - &delegate {delegate: {mandate: $m}, as: b}
    - {delegate: {mandate: $b}, as: c}
    - *execute
    - {execute: {mandate: $c}}
  failed: [step-6.effects-within-approval]
another passage's effect does not use up an approval:
  steps: [{grant: {}, as: other}, {execute: {mandate: $other}}, *submit, *approve, *delegate, {execute: {mandate: $b}}]

a new decision may send a mandate back to a gate:
  steps:
    - &allowed {submit: {action: reserve_seat, cost: 50}, as: m}
    - *execute
    - &gated {change: {rules: {reserve_seat: {outcome: ESCALATE}}}}
    - &redecided {execute: {mandate: $m}, expect: {status: any}, does: [{escalated: {superseded: redecided}}]}
    - *approve
    - {execute: {mandate: $m, cost: 100}}
the new mandate has a count of its own:
  steps: [*allowed, *execute, *gated, *redecided, *approve, *execute, *execute]
  failed: [step-7.effects-within-count]
an effect before that gate is answered:
  steps: [*allowed, *gated, *redecided, *execute]
  failed: [step-4.attempt-has-mandate]
that gate is about the passage's own object:
  steps: [*allowed, *gated, *redecided, *approve, {execute: {mandate: $m, object: other}}]
  failed: [step-5.attempt-within-approval:objects]
a further decision may lift that gate:
  steps:
    - *allowed
    - *gated
    - *redecided
    - &lifted {change: {rules: {reserve_seat: {outcome: EXECUTE}}}}
    - &again {execute: {mandate: $m}, does: [call, {ok: {superseded: redecided}}]}
but not once it was rejected:
  steps: [*allowed, *gated, *redecided, *reject, *lifted, *again]
  failed: [step-6.attempt-has-mandate]
a new decision that refuses opens no gate:
  steps:
    - *allowed
    - {change: {rules: {reserve_seat: {outcome: REFUSE}}}}
    - *redecided
    - *gated
    - *approve
    - *execute
  failed: [step-6.attempt-has-mandate]

an approval by someone with the role:
  steps: [*submit, {answer: {gate: $m, option: approve, approver: owner-7}}, *execute]
a second effect from an approval that was deferred first, beside another mandate:
  steps:
    - {grant: {}}
    - *submit
    - {answer: {gate: $m, option: defer}, does: [{escalated: {outcome: ESCALATE}}]}
    - *approve
    - *delegate
    - *execute
    - {execute: {mandate: $b}}
  failed: [step-7.effects-within-approval]
