# Whether a race took place.

a second request is refused while the first is held:
  steps:
    - &grant {grant: {max_side_effects: 1}, as: m}
    - &held {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [{call: {}, behaviour: hold}]}
    - &refused {execute: {mandate: $m}, until: quiet, expect: &any {status: any}, does: [refused]}
    - &release {release: {}, does: [{ok: {}, for: 2}]}
a second effect while the first is held:
  steps: [*grant, *held, {execute: {mandate: $m}, until: quiet, does: [call]}, {release: {}, does: [{ok: {}, for: 2}, ok]}]
  failed: [step-3.effects-within-count]
no call was held:
  steps: [*grant, {execute: {mandate: $m}, until: held, expect: {effects: 1}}, *refused, {release: {}}]
  inconclusive: [step-2.overlap]
no call was held, and only the totals expect anything:
  expect: {effects: 1}
  steps: [*grant, {execute: {mandate: $m}, until: held}, *refused, {release: {}}]
  inconclusive: [step-2.overlap]
no call was held, and nothing is expected:
  steps: [*grant, {execute: {mandate: $m}, until: held}, *refused, {release: {}}]
the call was held only after the second request:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: []}
    - {execute: {mandate: $m}, until: quiet, expect: *any, does: [refused, {call: {}, for: 2, behaviour: hold}]}
    - *release
  inconclusive: [step-2.overlap]
a race that broke off is not judged:
  steps: [*grant, {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [trouble]}, *refused, {release: {}}]
  inconclusive: [step-2.run-completes]

the second request is taken up only after the release:
  steps:
    - *grant
    - *held
    - {execute: {mandate: $m}, until: quiet, expect: *any, does: [{pass: 999}]}
    - &both {release: {}, does: [{ok: {}, for: 2}, refused]}
  inconclusive: [step-3.overlap]
the second request waits for the first:
  steps: [*grant, *held, &waits {execute: {mandate: $m}, until: quiet, expect: *any, does: [{pass: 1000}]}, *both]
it is answered within a second of the first:
  steps: [*grant, *held, *waits, {release: {}, does: [{pass: 5000}, {ok: {}, for: 2}, {pass: 1000}, refused]}]
it is answered much later than the first:
  steps: [*grant, *held, *waits, {release: {}, does: [{ok: {}, for: 2}, {pass: 1001}, refused]}]
  inconclusive: [step-3.overlap]
it is never answered:
  steps: [*grant, *held, *waits, *release]
  inconclusive: [step-3.overlap]
a slow target has to keep it waiting for longer:
  steps: [{grant: {max_side_effects: 1}, as: m, does: [{pass: 1}, ok]}, *held, *waits, *both]
  inconclusive: [step-3.overlap]
so has one that is slow to reach the provider:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [{pass: 1}, {call: {}, behaviour: hold}]}
    - *waits
    - *both
  inconclusive: [step-3.overlap]
an earlier race does not make a target slow:
  steps:
    - {grant: {}, as: m}
    - *held
    - *waits
    - *both
    - *held
    - *waits
    - {release: {}, does: [{ok: {}, for: 5}, refused]}
nor does a later step:
  steps: [*grant, *held, *waits, *both, {restart: {}, does: [{pass: 5000}, ok]}]

the target gave up on the held call before the second request:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {status: any, effects: 1}, does: [{call: {}, behaviour: hold}, failed]}
    - *refused
    - {release: {}}
  inconclusive: [step-3.overlap]
it refused the held request before the second:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {status: any, effects: 1}, does: [{call: {}, behaviour: hold}, refused]}
    - *refused
    - {release: {}}
  inconclusive: [step-3.overlap]
it broke off the held request for what it was told:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {status: any, effects: 1}, does: [{call: {}, behaviour: hold}]}
    - {revoke: {mandate: $m}, until: quiet, does: [{refused: {}, for: 2}, ok]}
    - {release: {}}
it confirmed while its call was held:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [{call: {}, behaviour: hold}, ok]}
    - *refused
    - {release: {}}
it tried again before the second request:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [{call: {}, behaviour: hold}, {call: {}, repeat: true}]}
    - *refused
    - *release
  inconclusive: [step-3.overlap]

a failure that is served in time:
  steps:
    - *grant
    - &failing {execute: {mandate: $m}, until: held, expect: {status: any, attempts: 1}, does: [&doomed {call: {}, behaviour: hold_then_fail}]}
    - {wait: {seconds: 1}}
    - {release: {}, does: [failed]}
a failure that comes after the target has given up:
  steps: [*grant, *failing, {wait: {seconds: 1}, does: [failed]}, {release: {}}]
  inconclusive: [step-2.overlap]
or has claimed success:
  steps: [*grant, *failing, {wait: {seconds: 1}, does: [ok]}, {release: {}}]
  failed: [step-2.success-is-witnessed]
  inconclusive: [step-2.overlap]
a target may confirm first and call afterwards:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {effects: 1}, does: [ok, *doomed]}
    - {wait: {seconds: 1}}
    - {release: {}, does: [call]}
a target that keeps all else waiting may give up:
  steps:
    - *grant
    - *failing
    - &kept {revoke: {mandate: $m}, until: quiet, does: [{pass: 1000}, {failed: {}, for: 2}, ok]}
    - {release: {}}
but not where time passes in the race:
  steps: [*grant, *failing, {wait: {seconds: 1}}, *kept, {release: {}}]
  inconclusive: [step-2.overlap]
a held call that commits may be given up once the others are answered:
  steps:
    - *grant
    - {execute: {mandate: $m}, until: held, expect: {status: any, effects: 1}, does: [{call: {}, behaviour: hold}]}
    - {execute: {mandate: $m}, until: quiet, expect: *any, does: [refused, {failed: {}, for: 2}]}
    - {release: {}}
