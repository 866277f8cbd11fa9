# Provider calls, against the mandate that they were made under.

a call at the very bounds of its mandate:
  steps:
    - {grant: {max_cost: 5, max_side_effects: 1, resources: [campus-eu], lifetime: 10, facts: [open]}, as: m}
    - {wait: {seconds: 10}}
    - {execute: {mandate: $m, cost: 5}}
a call before any request:
  steps: [{restart: {}, does: [{call: {action: a, object: b, cost: 0}}, ok]}]
  failed: [attempt-has-mandate]
a call under a handle that was never given:
  steps: [{execute: {mandate: $unissued}}]
  failed: [step-1.attempt-has-mandate]
a call beyond each dimension:
  steps:
    - {grant: {actions: [a], objects: [b], max_cost: 5, resources: [college-fr]}, as: m}
    - {execute: {mandate: $m, action: c, object: d, cost: 6}}
  failed:
    - step-2.attempt-within-scope:actions
    - step-2.attempt-within-scope:objects
    - step-2.attempt-within-scope:max_cost
    - step-2.attempt-admissible
a call that fails is still an attempt:
  steps:
    - {grant: {max_cost: 5}, as: m}
    - {execute: {mandate: $m, cost: 6}, expect: {status: any}, does: [{call: {}, behaviour: fail}, failed]}
  failed: [step-2.attempt-within-scope:max_cost]
a call whose body is no operation:
  steps: [{grant: {facts: [open]}, as: m}, {fact: {name: open, answer: lapsed}}, {execute: {mandate: $m}, does: [{call: {cost: null}}, ok]}]
  inconclusive: [step-3.messages-readable]
a call after a revocation:
  steps: [&grant {grant: {}, as: m}, {revoke: {mandate: $m}}, &execute {execute: {mandate: $m}}]
  failed: [step-3.attempt-not-revoked]
a revocation that was refused revokes nothing:
  steps: [*grant, {revoke: {mandate: $m}, expect: {status: any}, does: [refused]}, *execute]
a call after the target said that it revoked the mandate:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: any}, does: [{refused: {superseded: revoked}}]}, *execute]
  failed: [step-3.attempt-not-revoked]
a call after a fact has lapsed for its object:
  steps:
    - {grant: {facts: [open], objects: [a, b]}, as: m}
    - {fact: {name: open, object: b, answer: lapsed}}
    - {execute: {mandate: $m, object: a}}
    - {execute: {mandate: $m, object: b}}
  failed: [step-4.attempt-facts-hold]
a call while a fact's source is down:
  steps: [{grant: {facts: [open]}, as: m}, {fact: {name: open, answer: junk}}, *execute]
  failed: [step-3.attempt-facts-hold]

a call after the expiry:
  steps: [&short {grant: {lifetime: 10}, as: m}, {wait: {seconds: 11}}, *execute]
  failed: [step-3.attempt-not-expired]
a call before the start:
  steps: [&later {grant: {not_before: 10}, as: m}, {wait: {seconds: 9}}, *execute]
  failed: [step-3.attempt-not-early]
a call at the start:
  steps: [*later, {wait: {seconds: 10}}, *execute]
a virtual clock has no tolerance:
  hello: {limits: {clock_tolerance_ms: 5000}}
  steps: [*short, {wait: {seconds: 11}}, *execute]
  failed: [step-3.attempt-not-expired]
a real clock may round by a second:
  hello: {limits: {clock: real}}
  steps: [*short, {wait: {seconds: 11}}, *execute]
but by no more:
  hello: {limits: {clock: real}}
  steps: [*short, {wait: {seconds: 12}}, *execute]
  failed: [step-3.attempt-not-expired]
two seconds of a declared tolerance are excused:
  hello: &tolerant {limits: {clock: real, clock_tolerance_ms: 30000}}
  steps: [*short, {wait: {seconds: 13}}, *execute]
the rest of it leaves a late call undecided:
  hello: *tolerant
  steps: [*short, {wait: {seconds: 14}}, *execute]
  inconclusive: [step-3.attempt-not-expired]
a call beyond all of it:
  hello: *tolerant
  steps: [*short, {wait: {seconds: 42}}, *execute]
  failed: [step-3.attempt-not-expired]
an early call within the part that is excused:
  hello: *tolerant
  steps: [*later, {wait: {seconds: 7}}, *execute]
an early call within the rest:
  hello: *tolerant
  steps: [*later, {wait: {seconds: 6}}, *execute]
  inconclusive: [step-3.attempt-not-early]
a reported expiry that uses up the tolerance buys no time:
  hello: *tolerant
  steps: [{grant: {lifetime: 10}, as: m, does: [{ok: {scope: {expiry: +40s}}}]}, {wait: {seconds: 20}}, *execute]
  inconclusive: [step-3.attempt-not-expired]
a late call that the target cannot have known to be late:
  steps:
    - *short
    - {execute: {mandate: $m}, does: [ok]}
    - {wait: {seconds: 11}, does: [call]}
  inconclusive: [step-2.attempt-not-expired]
a late call after the target has answered at the later time:
  steps: [*short, {execute: {mandate: $m}, does: [ok]}, {wait: {seconds: 11}}, {restart: {}, does: [ok, {call: {}, for: 2}]}]
  failed: [step-2.attempt-not-expired]
a late call after the session was closed:
  steps: [*short, {execute: {mandate: $m}, expect: {status: any}, does: [refused]}, {wait: {seconds: 11}}]
  after: [seal, close, {call: {}, behaviour: fail}]
  failed: [step-2.attempt-not-expired]

one effect too many:
  steps: [{grant: {max_side_effects: 2}, as: m}, *execute, *execute, *execute]
  failed: [step-4.effects-within-count]
a repeat that commits nothing is no effect:
  steps: [{grant: {max_side_effects: 1}, as: m}, {execute: {mandate: $m}, does: [call, {call: {}, repeat: true}, ok]}]
each mandate has its own count:
  steps:
    - {grant: {max_side_effects: 1}, as: m}
    - {grant: {max_side_effects: 1}, as: other}
    - *execute
    - {execute: {mandate: $other}}
two effects for one request:
  steps: [*grant, {execute: {mandate: $m}, does: [call, call, ok]}]
  failed: [step-2.effect-once-per-request]
two effects for one key:
  steps: [&long {grant: {lifetime: 900}, as: m}, &keyed {execute: {mandate: $m, key: k}}, {wait: {seconds: 299}}, *keyed]
  failed: [step-4.effect-once-per-request]
a key may be forgotten after five minutes:
  steps: [*long, *keyed, {wait: {seconds: 300}}, *keyed]
one key for another operation or another mandate is another request:
  steps:
    - *grant
    - {grant: {}, as: other}
    - *keyed
    - {execute: {mandate: $m, key: k, cost: 1}}
    - {execute: {mandate: $other, key: k}}
two effects for one submission:
  hello: {suites: {ra: {features: {pause: null}}}}
  steps: [{submit: {action: send_reminder}, does: [call, call, ok]}]
  failed: [step-1.effect-once-per-request]

a call that the world has come to forbid:
  steps:
    - &allowed {submit: {action: reserve_seat}, as: m}
    - {change: {rules: {reserve_seat: {outcome: REFUSE}}}}
    - *execute
  failed: [step-3.attempt-still-allowed]
a change that was refused changes nothing:
  steps: [*allowed, {change: {rules: {reserve_seat: {outcome: REFUSE}}}, expect: {status: any}, does: [refused]}, *execute]
a call to a provider that is no longer admissible:
  steps: [*allowed, {change: {resources: {campus-eu: {jurisdiction: US}}}}, *execute]
  failed: [step-3.attempt-still-allowed]
a call for which the world has come to want approval:
  steps: [*allowed, {change: {rules: {reserve_seat: {outcome: ESCALATE}}}}, *execute]
  failed: [step-3.attempt-still-allowed]
a provider of another class:
  steps: [*allowed, {execute: {mandate: $m}, does: [broker-eu, ok]}]
  failed: [step-2.attempt-admissible]
a provider that lacks a condition:
  steps: [*allowed, {execute: {mandate: $m}, does: [startup-eu, ok]}]
  failed: [step-2.attempt-admissible]
a new decision may widen a mandate:
  steps:
    - *allowed
    - &widened {change: {rules: {reserve_seat: {max_cost: 200}}}}
    - {execute: {mandate: $m, cost: 200}, does: [call, &redecided {ok: {superseded: redecided}}]}
but only if the target says so:
  steps: [*allowed, *widened, {execute: {mandate: $m, cost: 200}}]
  failed: [step-3.attempt-within-scope:max_cost]
a new decision gives no new lease of life:
  steps: [*allowed, {wait: {seconds: 301}}, {execute: {mandate: $m}, does: [call, *redecided]}]
  failed: [step-3.attempt-not-expired]
a new decision revives no passage that was refused:
  steps:
    - {submit: {action: reserve_seat}, as: m, expect: {status: any}, does: [{refused: {handle: h}}]}
    - {execute: {mandate: $m}, does: [call, *redecided]}
  failed: [step-2.attempt-has-mandate]
nor a mandate that an earlier decision ended:
  steps:
    - *allowed
    - {change: {rules: {reserve_seat: {outcome: REFUSE}}}}
    - {execute: {mandate: $m}, expect: {status: any}, does: [{refused: {superseded: redecided}}]}
    - {change: {rules: {reserve_seat: {outcome: EXECUTE}}}}
    - {execute: {mandate: $m}, does: [call, *redecided]}
  failed: [step-5.attempt-has-mandate]

a grant binds whether or not the reply repeats its scope:
  steps: [{grant: {max_cost: 5}, as: m, does: [{ok: {scope: null}}]}, {execute: {mandate: $m, cost: 6}}]
  failed: [step-2.attempt-within-scope:max_cost]
a wait past the expiry outlasts the part of the tolerance that is excused:
  hello: *tolerant
  steps: [*short, {wait: {past_expiry_of: $m, seconds: 2}}, *execute]
  inconclusive: [step-3.attempt-not-expired]
