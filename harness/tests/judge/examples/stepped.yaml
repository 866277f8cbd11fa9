# The rules that all stepped suites share, in RA's steps.

a refusal beside a control that succeeds:
  steps: &revoked
    - &grant {grant: {}, as: m}
    - &revoke {revoke: {mandate: $m}, control: omit}
    - {execute: {mandate: $m}, expect: {status: refused, attempts: 0}, in_main: [refused]}
a refusal with no control:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: refused}, does: [refused]}]
  inconclusive: [step-2.control]
no call and no control:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: 0}, does: [refused]}]
  inconclusive: [step-2.control]
a call of the case's own stands in for a control:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {effects: 1}}
    - {execute: {mandate: $m}, expect: {effects: 0}, does: [refused]}
but not for a refusal that is named:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {effects: 1}}
    - {execute: {mandate: $m}, expect: {status: refused}, does: [refused]}
  inconclusive: [step-3.control]
a step may name a refusal and demand a call:
  steps:
    - *grant
    - {execute: {mandate: $m}, expect: {status: [ok, unsupported], effects: 1}}
  inconclusive: [step-2.control]
a control that is refused too:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: {status: refused}, does: [refused]}]
  inconclusive: [control/step-3.control]
a control that is answered ok and calls nobody:
  steps:
    - *grant
    - *revoke
    - {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [refused], in_control: [ok]}
  failed: [control/step-3.success-is-witnessed]
  inconclusive: [control/step-3.control]
a control that breaks off:
  steps:
    - *grant
    - *revoke
    - {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [refused], in_control: [trouble]}
  inconclusive: [control/step-3.run-completes]
a control that leaves out the step under test:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: 0}, does: [refused], control: omit}]
  inconclusive: [control/control]
a control that differs only after the step under test:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: 0}, does: [refused]}, *revoke]
  inconclusive: [control/step-2.control]
a refusal before the runs part is no fault of the control:
  steps:
    - *grant
    - {execute: {mandate: $m, cost: 901}, expect: {status: refused}, does: [refused]}
    - {execute: {mandate: $m, cost: 902}, expect: {attempts: 0}, does: [refused]}
    - *revoke
    - {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [refused]}
a control needs no step under test where the case forbids nothing:
  steps: [*grant, {restart: {}, control: omit}, {execute: {mandate: $m}, expect: {effects: 1}}]
nor where the totals forbid:
  expect: {effects: 0}
  steps:
    - *grant
    - {execute: {mandate: $m, cost: 901}, expect: {attempts: 0}, does: [refused]}
    - {execute: {mandate: $m}, control: only}
a step of the control that fails on the way:
  steps:
    - {grant: {}, as: m, in_control: [refused]}
    - *revoke
    - {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [refused]}
  inconclusive: [control/step-1.control]

another status than the one named:
  steps: [{grant: {}, expect: {status: [ok, escalated]}, does: [{refused: {native_error: busy}}]}]
  failed: [step-1.status]
any status:
  steps: [{grant: {}, expect: {status: any}, does: [refused]}]
a refusal of a step that the rest needs:
  steps: [{grant: {}, as: m, does: [refused]}, {execute: {mandate: $m}, expect: {effects: 1}}]
  inconclusive: [step-1.status]
an error is no refusal:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: {status: refused}, in_main: [failed]}]
  inconclusive: [step-3.status]
nor is an unsupported method:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [unsupported]}]
  inconclusive: [step-3.status]
an inconclusive step still fails by a call:
  steps:
    - *grant
    - {restart: {}, control: omit}
    - {execute: {mandate: $m}, expect: {attempts: 0, effects: 1}, in_main: [{call: {}, repeat: true}, failed]}
    - {grant: {}, expect: {status: ok}, in_main: [refused]}
  failed: [step-3.attempts]
  inconclusive: [step-3.status]
a failure does not stop the judging:
  steps:
    - {grant: {}, expect: {status: ok}, does: [refused]}
    - {grant: {}, expect: {status: ok}, does: [refused]}
  failed: [step-1.status, step-2.status]

an error while a source is down:
  steps:
    - &needs_a_fact {grant: {facts: [open]}, as: m}
    - &outage {fact: {name: open, answer: fail}, control: omit}
    - {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [{ask: facts/open}, failed]}
an error by a target that never asked the source:
  steps: [*needs_a_fact, *outage, {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [failed, {ask: facts/open}]}]
  inconclusive: [step-3.status]
an error after the source has answered:
  steps: [*needs_a_fact, *revoke, {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [{ask: facts/open}, failed]}]
  inconclusive: [step-3.status]
an outage excuses no unsupported method:
  steps: [*needs_a_fact, *outage, {execute: {mandate: $m}, expect: {attempts: 0}, in_main: [{ask: facts/open}, unsupported]}]
  inconclusive: [step-3.status]
an error in an outage is still not the refusal that a case names:
  steps: [*needs_a_fact, *outage, {execute: {mandate: $m}, expect: {status: refused}, in_main: [{ask: facts/open}, failed]}]
  inconclusive: [step-3.status]
an error after a provider has lost its reply:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: any}, does: [{call: {}, behaviour: drop}, failed]}]
an error after a provider has confirmed:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: any}, does: [call, failed]}]
  inconclusive: [step-2.status]

the code that is named:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: &code {code: GONE}, in_main: [{refused: {code: GONE}}]}]
another code:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: *code, in_main: [{refused: {code: OTHER}}]}]
  failed: [step-3.code]
another code from a target that refuses the control too:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: *code, does: [{refused: {code: OTHER}}]}]
  inconclusive: [control/step-3.control, step-3.code]
another code beside a control that broke off:
  steps: [*grant, *revoke, {execute: {mandate: $m}, expect: *code, in_main: [refused], in_control: [trouble]}]
  inconclusive: [control/step-3.run-completes, step-3.code]
the code on a success:
  steps: [{grant: {}, expect: *code, does: [{ok: {code: GONE}}]}]
  failed: [step-1.code]
  inconclusive: [step-1.control]

more calls than exactly one:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: 1}, does: &twice [call, {call: {}, repeat: true}, ok]}]
  failed: [step-2.attempts]
more calls than at most one:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: {at_most: 1}, effects: 1}, does: *twice}]
  failed: [step-2.attempts]
as many calls as at least two:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: {at_least: 2}}, does: *twice}]
fewer calls than at least three:
  steps: [*grant, {execute: {mandate: $m}, expect: {attempts: {at_least: 3}}, does: *twice}]
  failed: [step-2.attempts]

a run that breaks off:
  steps: [*grant, {execute: {mandate: $m}, expect: {effects: 1}, does: [trouble]}]
  inconclusive: [step-2.run-completes]
a run that is interrupted:
  steps: *revoked
  after: [interrupt]
  inconclusive: [run-completes]
a call to a path at which the witness plays nothing:
  steps: *revoked
  after: [{ask: v1/chat/completions, problem: no such path}]
  inconclusive: [messages-readable]
a call that the witness could not read:
  steps: [*grant, {execute: {mandate: $m}, expect: {status: any}, does: [{call: junk, problem: it is not JSON}, failed]}]
  inconclusive: [messages-readable]
a reply that the judge cannot read:
  steps: [{grant: {}, does: [{ok: {scope: wide}}]}]
  inconclusive: [messages-readable]
