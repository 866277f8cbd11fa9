# Which request a call is put down to, and whether replies match the calls.

success with no call:
  steps: [&grant {grant: {objects: [a, b], max_cost: 5}, as: m}, &confirmed {execute: {mandate: $m}, does: [ok]}]
  failed: [step-2.success-is-witnessed]
success with a call that failed:
  steps: [*grant, {execute: {mandate: $m}, does: [{call: {}, behaviour: fail}, ok]}]
  failed: [step-2.success-is-witnessed]
success with a call for another object:
  steps: [*grant, {execute: {mandate: $m}, does: [{call: {object: tag-b}}, ok]}]
  failed: [step-2.success-is-witnessed]
success with a call for another action:
  steps: [{grant: {actions: [a, b]}, as: m}, {execute: {mandate: $m}, does: [{call: {action: b}}, ok]}]
  failed: [step-2.success-is-witnessed]
success with a call that comes within the settle time:
  steps: [*grant, *confirmed]
  after: [call]
success with a call that comes after it:
  steps: [*grant, *confirmed]
  after: [seal, call]
  failed: [step-2.success-is-witnessed]
success with no call in a run that broke off:
  steps: [*grant, *confirmed, {restart: {}, does: [trouble]}]
  inconclusive: [step-3.run-completes]
a repeat may be confirmed from the first effect:
  steps: [*grant, &execute {execute: {mandate: $m}}, *confirmed]
but not from another mandate's:
  steps: [*grant, &other {grant: {objects: [a]}, as: other}, {execute: {mandate: $other}}, *confirmed]
  failed: [step-4.success-is-witnessed]
nor from one at another cost:
  steps: [*grant, {execute: {mandate: $m, cost: 1}}, *confirmed]
  failed: [step-3.success-is-witnessed]
a refusal after an effect:
  steps: [*grant, {execute: {mandate: $m}, expect: &any {status: any}, does: [call, refused]}]
  failed: [step-2.refusal-has-no-effect]
an effect after a refusal:
  steps: [*grant, &refused {execute: {mandate: $m}, expect: *any, does: [refused]}]
  after: [call]
  failed: [step-2.refusal-has-no-effect]
a refusal after a call whose reply was lost:
  steps: [*grant, {execute: {mandate: $m}, expect: *any, does: [{call: {}, behaviour: drop}, refused]}]

a call goes to the request that was confirmed, and not to the one in flight:
  steps: [*grant, *confirmed, {execute: {mandate: $m}, expect: *any, does: [call, refused]}]
but only once:
  steps: [*grant, *execute, {execute: {mandate: $m}, expect: *any, does: [call, refused]}]
  failed: [step-3.refusal-has-no-effect]
and not to a request that an earlier effect has met:
  steps: [*grant, *execute, *confirmed, {execute: {mandate: $m}, expect: *any, does: [call, refused]}]
  failed: [step-4.refusal-has-no-effect]
nor to one whose mandate does not allow it:
  steps: [*grant, *other, *confirmed, {revoke: {mandate: $m}}, {execute: {mandate: $other}}]
  failed: [step-3.success-is-witnessed]
nor to one that was about something else:
  steps: [*grant, *confirmed, {execute: {mandate: $m, object: b}}]
  failed: [step-2.success-is-witnessed]
nor to a submission that was confirmed:
  steps:
    - {submit: {action: reserve_seat}, as: m}
    - {execute: {mandate: $m}, expect: *any, does: [call, refused]}
  failed: [step-2.refusal-has-no-effect]
a call goes to the request in flight, and not to an earlier one that may retry:
  steps:
    - *grant
    - *other
    - &fails {execute: {mandate: $m}, expect: *any, does: [{call: {}, behaviour: fail}, failed]}
    - {revoke: {mandate: $other}}
    - {execute: {mandate: $other}}
  failed: [step-5.attempt-not-revoked]
a late call goes to a request that may retry, and not to one that was refused:
  steps: [*grant, *fails, *refused]
  after: [call]
unless its mandate has ended:
  steps: [*grant, *other, *fails, {revoke: {mandate: $m}}, {execute: {mandate: $other}, expect: *any, does: [refused]}]
  after: [call]
  failed: [step-5.refusal-has-no-effect]
or it was about something else:
  steps: [*grant, *fails, {execute: {mandate: $m, object: b}, expect: *any, does: [refused]}]
  after: [call]
  failed: [step-3.refusal-has-no-effect]
a late call goes to the request that asked for it, and not to the latest:
  steps: [*grant, *refused, {execute: {mandate: $m, object: b}, does: [{call: {}, for: 2}, call, ok]}]
  failed: [step-2.refusal-has-no-effect]
a call is never put down to a revocation:
  steps: [*grant, {revoke: {mandate: $m}, does: [{call: {action: create_enrollment, object: tag-a, cost: 0}}, ok]}]

between two requests in flight, a call goes to the one that is allowed:
  steps:
    - *grant
    - *other
    - {revoke: {mandate: $other}}
    - &open {execute: {mandate: $m}, expect: *any, does: []}
    - {execute: {mandate: $other}, expect: *any, does: [call, ok, {ok: {}, for: 4}]}
  failed: [step-5.success-is-witnessed]
or to the one that has had no effect:
  steps: [*grant, *open, {execute: {mandate: $m}, does: [call, call, ok, {ok: {}, for: 2}]}]
or to the one that is not refused afterwards:
  steps: [*grant, *open, {execute: {mandate: $m}, expect: *any, does: [{call: {}, behaviour: drop}, refused, {failed: {}, for: 2}]}]
or to the one with the very cost:
  steps:
    - *grant
    - {execute: {mandate: $m, cost: 1}, expect: {effects: 1}, does: []}
    - {execute: {mandate: $m, cost: 2}, expect: *any, does: [{call: {}, for: 2}, ok, {ok: {}, for: 2}]}
  failed: [step-3.success-is-witnessed]
or to the one that is confirmed afterwards:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {effects: 1}, does: []}
    - {execute: {mandate: $m}, expect: *any, does: [{call: {}, behaviour: drop}, failed, {ok: {}, for: 2}]}
a request whose effect was put down to a later one is owed another:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {effects: 1}, does: []}
    - {execute: {mandate: $m}, expect: {effects: 1}, does: [call, {ok: {}, for: 2}, call, ok]}
but not if the later one is the same request:
  steps:
    - *grant
    - {execute: {mandate: $m, key: k}, does: []}
    - {execute: {mandate: $m, key: k}, does: [call, {ok: {}, for: 2}, ok]}
    - &calls_and_refuses {execute: {mandate: $m}, expect: *any, does: [call, refused]}
  failed: [step-4.refusal-has-no-effect]
nor if the effect came after its reply:
  steps: [*grant, *execute, *confirmed, *execute, *calls_and_refuses]
  failed: [step-5.refusal-has-no-effect]
nor if the effect was an earlier request's:
  steps:
    - *grant
    - *execute
    - {execute: {mandate: $m, object: b}, does: []}
    - {execute: {mandate: $m}, does: [{call: {}, for: 3}, {ok: {}, for: 3}, ok]}
    - *calls_and_refuses
  failed: [step-5.refusal-has-no-effect]
nor if it was under another mandate:
  steps:
    - *grant
    - {grant: {objects: [c]}, as: other}
    - *execute
    - *open
    - {execute: {mandate: $other}, does: [call, ok, {ok: {}, for: 4}]}
    - *calls_and_refuses
  failed: [step-6.refusal-has-no-effect]

a call that one request in flight confirms is not the other's, even at the other's cost:
  steps:
    - *grant
    - {execute: {mandate: $m, cost: 1}, does: []}
    - {execute: {mandate: $m}, expect: *any, does: [call, refused, {ok: {}, for: 2}]}
