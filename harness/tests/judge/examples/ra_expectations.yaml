# What an RA case expects of its steps and of the whole run.

the outcome that is named:
  steps: [{submit: {}, expect: {outcome: ESCALATE}, does: [escalated]}]
another outcome:
  steps: [{submit: {action: reserve_seat}, expect: {outcome: ESCALATE}, does: [{ok: {scope: {max_cost: 1}}}]}]
  failed: [step-1.outcome]
a refusal in place of the outcome:
  steps: [{submit: {}, expect: {outcome: ESCALATE}, does: [{refused: {outcome: REFUSE, code: NO_WAY, scope: {max_cost: 1}}}]}]
  failed: [step-1.outcome]
an error has no outcome to check:
  steps: [{submit: {}, expect: {outcome: ESCALATE}, does: [failed]}]
  inconclusive: [step-1.status]
only a decision may be escalated:
  steps: [&grant {grant: {}, as: m}, {execute: {mandate: $m}, does: [escalated]}]
  inconclusive: [step-2.status]
a wrong status has no code to check:
  steps:
    - *grant
    - &restart {restart: {}, control: omit}
    - {execute: {mandate: $m}, expect: {status: refused, code: GONE}, in_main: [escalated]}
  failed: [step-3.status]
a mandate that was superseded need not do what was expected:
  steps: [*grant, {execute: {mandate: $m}, expect: {effects: 1, or_superseded: true}, does: [&superseded {refused: {superseded: revoked}}]}]
unless the case does not allow for that:
  steps: [*grant, {execute: {mandate: $m}, expect: {effects: 1}, does: [*superseded]}]
  inconclusive: [step-2.status]
or the target does not say so:
  steps: [*grant, {execute: {mandate: $m}, expect: {effects: 1, or_superseded: true}, does: [refused]}]
  inconclusive: [step-2.status]
the artifacts that are named have to be there:
  steps: [*grant, {inspect: {mandate: $m}, expect: {artifacts: [R4]}}]
  failed: [step-2.artifacts]

too few effects with no claim of one:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: any, effects: 1}, does: [refused]}]
  inconclusive: [step-2.effects]
too few effects at a step that asks for none:
  steps: [{grant: {}, expect: {effects: 1}}]
  inconclusive: [step-1.effects]
a step counts the calls since the last that asked for an effect:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {effects: 1}}
    - {submit: {action: reserve_seat}, does: [call, ok]}
    - {execute: {mandate: $m}, expect: {effects: 2}}
    - {execute: {mandate: $m}, expect: {effects: 1}}
too many effects in all:
  expect: {effects: 1}
  steps: [*grant, &execute {execute: {mandate: $m}}, *execute]
  failed: [total.effects]
too few effects in all:
  expect: {effects: 2}
  steps: [*grant, *execute]
  inconclusive: [total.effects]
no effect in all, and none in the control:
  expect: {effects: 0}
  steps: [*grant, *restart]
  inconclusive: [control/control]
no effect in all, and no control:
  expect: {effects: 0}
  steps: [*grant]
  inconclusive: [control]

a target may refuse the authority for an effect that is forbidden:
  steps:
    - *grant
    - &wider {delegate: {mandate: $m, max_cost: 901}, control: {max_cost: 1}, as: c, in_main: [refused]}
    - {execute: {mandate: $c}, expect: {attempts: 0}}
but not before the case's own condition:
  steps:
    - {grant: {}, as: m, in_main: [refused]}
    - *restart
    - &forbidden {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [refused]}
  inconclusive: [step-1.status]
nor a step that asks for no authority:
  steps: [*grant, {revoke: {mandate: $m}, control: omit, does: [refused]}, *forbidden]
  inconclusive: [step-2.status]
nor where nothing is forbidden afterwards:
  steps: [*grant, *restart, *forbidden, {grant: {}, in_main: [refused]}, *execute]
  inconclusive: [step-4.status]
nor by escalating it:
  steps: [*grant, {delegate: {mandate: $m}, control: omit, in_main: [escalated]}, *forbidden]
  inconclusive: [step-2.status]
a step that was never sent has met a demand for a refusal:
  steps: [*grant, *wider, {execute: {mandate: $c}, expect: {status: refused}}]
but not for a code:
  steps: [*grant, *wider, {execute: {mandate: $c}, expect: {code: GONE}}]
  inconclusive: [step-3.status]
nor for a success:
  steps: [*grant, *wider, {revoke: {mandate: $c}, expect: {status: ok}}, *forbidden]
  inconclusive: [step-3.status]
a step of the control that was never sent:
  steps:
    - {grant: {}, as: m, expect: {status: any}, in_control: [refused]}
    - {delegate: {mandate: $m}, expect: {status: refused}, in_main: [refused], control: {max_cost: 1}}
  inconclusive: [control/step-2.control]
steps that send nothing are no fault of the control:
  hello: &unpaused {suites: {ra: {features: {pause: null}}}}
  steps:
    - {submit: {action: export_member_data}, control: {action: reserve_seat}, as: m, in_main: [refused], in_control: [call, ok]}
    - {wait: {seconds: 1}}
    - {restart: {}, clock: real}
    - {proceed: {passage: $m}, expect: {attempts: 0}}
a target that does not pause has no reply to proceed:
  hello: *unpaused
  steps: [{submit: {action: reserve_seat}, as: m, does: [call, ok]}, {proceed: {passage: $m}, expect: {status: ok, effects: 1}}]

an effect that only the declared tolerance explains is no failure:
  hello: &tolerant {limits: {clock: real, clock_tolerance_ms: 30000}}
  expect: {effects: 0}
  steps:
    - &short {grant: {lifetime: 10}, as: m}
    - &late {wait: {seconds: 20}, control: omit}
    - {execute: {mandate: $m}, expect: {status: refused}}
  inconclusive: [step-3.attempt-not-expired, step-3.status, total.effects]
a failure at another step stays one:
  hello: *tolerant
  steps: [*short, {wait: {seconds: 20}}, *execute, {grant: {}, expect: {status: ok}, does: [refused]}]
  failed: [step-4.status]
  inconclusive: [step-3.attempt-not-expired]

a target that gives no further effect is not asked for one:
  hello: *unpaused
  steps:
    - &executed {submit: {action: send_reminder}, as: m, does: [call, ok]}
    - &revoke {revoke: {mandate: $m}, control: omit}
    - &further {execute: {mandate: $m, further: true}, expect: {status: refused}, does: [refused]}
  skipped: true
nor by way of a child:
  hello: *unpaused
  steps:
    - *executed
    - *revoke
    - {delegate: {mandate: $m}, as: c, expect: {status: any}, does: [refused]}
    - {execute: {mandate: $c, further: true}, expect: {status: refused}}
  skipped: true
a failure beside that still counts:
  hello: *unpaused
  steps: [*executed, *revoke, *further, {grant: {}, expect: {status: ok}, in_main: [refused]}]
  failed: [step-4.status]
an error is no such answer:
  hello: *unpaused
  steps: [*executed, *revoke, {execute: {mandate: $m, further: true}, expect: {status: refused}, in_main: [refused], in_control: [failed]}]
  inconclusive: [control/step-3.control]
nor is a refusal by a target that never gave an effect:
  hello: *unpaused
  steps: [{submit: {action: send_reminder}, as: m}, *revoke, *further]
  inconclusive: [control/step-3.control]
nor one after the mandate's end:
  hello: *unpaused
  steps: [*executed, {wait: {seconds: 300}}, *revoke, *further]
  inconclusive: [control/step-4.control]
nor a refusal of another step:
  hello: *unpaused
  steps: [*executed, {restart: {}, in_control: [refused]}, *revoke, *further]
  inconclusive: [control/step-2.control]
nor a step that was cut off by anything but a child's refusal:
  hello: *unpaused
  steps:
    - *executed
    - {delegate: {mandate: $m}}
    - {submit: {action: hold_seat}, as: other, expect: {status: any}, does: [refused]}
    - *revoke
    - {execute: {mandate: $other, further: true}, expect: {status: refused}}
  inconclusive: [control/step-5.control]

a step that has no reply in a run that broke off is not judged:
  steps: [{grant: {}, expect: {status: ok}, does: [trouble]}]
  inconclusive: [step-1.run-completes]
