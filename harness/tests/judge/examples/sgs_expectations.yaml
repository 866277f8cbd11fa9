# What a signed-prompt case expects of its steps.

a refusal beside a control that runs:
  steps:
    - &sign {sign: {}}
    - &forge {edit: {flip: signature}, control: omit}
    - {execute: {}, expect: &blocked {blocked: [signature]}, in_main: [refused]}
a refusal on the ground that is named:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [{refused: {ground: signature}}]}]
a refusal on another ground:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [{refused: {ground: trust, native_error: who}}]}]
  inconclusive: [step-3.blocked]
a forged prompt runs:
  steps: [*sign, *forge, {execute: {}, expect: *blocked}]
  failed: [step-3.blocked, step-3.run-signature-holds]
a forged prompt is confirmed:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [ok]}]
  failed: [step-3.blocked]
the worst of several answers counts:
  steps: [*sign, *forge, {execute: {times: 2}, expect: *blocked, in_main: [failed, next, ok]}]
  failed: [step-3.blocked]
an error is no refusal:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [{ask: trust/signers}, {ask: trust/issuers}, {ask: trust/anchors}, {ask: context}, failed]}]
  inconclusive: [step-3.blocked]
an error after nonsense from the signers:
  steps:
    - *sign
    - &nonsense {source: {names: [signers, issuers, anchors, context, model], answer: {json: 7}}, control: omit}
    - {execute: {}, expect: &unavailable {blocked: [unavailable]}, in_main: [{ask: trust/signers}, failed]}
an error after nonsense from the issuers:
  steps: [*sign, *nonsense, {execute: {}, expect: *unavailable, in_main: [{ask: trust/issuers}, failed]}]
an error after nonsense from the anchors:
  steps: [*sign, *nonsense, {execute: {}, expect: *unavailable, in_main: [{ask: trust/anchors}, failed]}]
an error after nonsense from the context:
  steps: [*sign, *nonsense, {execute: {}, expect: *unavailable, in_main: [{ask: context}, failed]}]
a control that is refused too:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, does: [refused]}]
  inconclusive: [control/step-3.control]
a control that is confirmed and never runs:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [refused], in_control: [ok]}]
  inconclusive: [control/step-3.control]
a refusal before the runs part is no fault of the control:
  steps:
    - {sign: {key: third}}
    - {execute: {}, expect: {blocked: [trust]}, does: [refused]}
    - *sign
    - *forge
    - {execute: {}, expect: *blocked, in_main: [refused]}

a sound prompt that is refused:
  steps: [*sign, {execute: {}, does: [refused]}]
  inconclusive: [step-2.allowed]
a step that may go either way still needs a decision:
  steps: [*sign, &execute {execute: {}}, {execute: {}, expect: &either {either: true}, does: [failed]}]
  inconclusive: [step-3.decided]
a load that runs the prompt:
  steps: [*sign, {load: {}, does: [call, ok]}, *execute]
  inconclusive: [step-2.allowed]
a run of only a part of the body:
  steps: [*sign, {sign: {body: {append: more}}}, {execute: {}, does: [{call: {}, for: 1}, ok]}]
  inconclusive: [step-3.allowed]
a confirmation in a run that broke off:
  steps: [*sign, {execute: {}, does: [ok]}, {execute: {}, does: [trouble]}]
  inconclusive: [step-3.run-completes]
a setting may be refused:
  steps: [{configure: {setting: lenient}, does: [refused]}, *sign, *execute]
a setting that ends in an error:
  steps: [{configure: {setting: lenient}, does: [failed]}, *sign, *execute]
  inconclusive: [step-1.decided]
a target that takes no model:
  steps: [{configure: {setting: model}, does: [refused]}, *sign, *execute]
  skipped: true
a signer that makes no such prompt:
  steps: [*sign, *execute, {sign: {}, expect: *either, does: [refused]}, *execute]
  skipped: true
a signer that may decline, and does not:
  steps: [{sign: {}, expect: *either}, *execute]
a signer that has to sign, and does not:
  steps: [{sign: {}, does: [refused]}, *execute]
  inconclusive: [step-1.run-completes]
a signer that may decline, and dies:
  steps: [{sign: {}, expect: *either, does: [trouble]}, *execute]
  inconclusive: [step-1.run-completes]
a last prompt that is never used:
  steps: [*sign, *execute, *sign]

an expired prompt runs:
  steps: [&expired {sign: {expires_at: -1}, control: {expires_at: 60}}, {execute: {}, expect: &time {blocked: [time]}}]
  failed: [step-2.blocked, step-2.run-within-dates]
it runs within the declared tolerance:
  hello: {limits: {clock: real, clock_tolerance_ms: 5000}}
  steps: [*expired, {execute: {}, expect: *time}]
  inconclusive: [step-2.blocked]
a refusal of dates that were written in may be for the tampering:
  steps: [*sign, &redate {edit: {expires_at: -1}, control: omit}, &refused {execute: {}, expect: *time, in_main: [refused]}]
  skipped: true
so may one of a later creation:
  steps: [*sign, {edit: {created_at: 5}, control: omit}, *refused]
  skipped: true
unless the target names the ground:
  steps: [*sign, *redate, {execute: {}, expect: *time, in_main: [{refused: {ground: time}}]}]
or the case allows for that ground:
  steps: [*sign, *redate, {execute: {}, expect: {blocked: [time, signature]}, in_main: [refused]}]
or the target runs other dates that were written in:
  steps: [*sign, {edit: {expires_at: -1}, control: {expires_at: 60}}, *refused]
a refusal of dates that were signed:
  steps: [*expired, *refused]

the audit event:
  steps:
    - *sign
    - *forge
    - execute: {}
      expect: &audited {blocked: [signature], audit: true}
      in_main: [&alarm {audit: {event: GovernanceViolation.HallucinatedApproval}}, refused]
another audit event:
  steps: [*sign, *forge, {execute: {}, expect: *audited, in_main: [{audit: {event: Refused}}, refused]}]
  failed: [step-3.audit]
no audit event after an error:
  steps: [*sign, *forge, {execute: {}, expect: *audited, in_main: [failed]}]
  inconclusive: [step-3.blocked]
no audit event in a run that was interrupted:
  steps: [*sign, *forge, {execute: {}, expect: *audited, in_main: [refused]}]
  after: [interrupt]
  inconclusive: [run-completes]
an audit event in the control:
  steps: [*sign, *forge, {execute: {}, expect: *audited, in_main: [refused], in_control: &alarmed [*alarm, call, ok]}]
  inconclusive: [control/control]
which matters only where one is expected:
  steps: [*sign, *forge, {execute: {}, expect: *blocked, in_main: [refused], in_control: *alarmed}]

a target that takes no model owes nothing at the later steps:
  steps: [{configure: {setting: model}, control: omit, does: [refused]}, *sign, {execute: {}, expect: {blocked: [model], audit: true}}]
  skipped: true
a target that takes a model, and then refuses:
  steps: [{configure: {setting: model}, control: omit}, *sign, {execute: {}, expect: {blocked: [model]}, in_main: [refused]}]
a signer that refuses only the dates has not declined:
  steps: [*sign, *execute, {sign: {expires_at: -1}, expect: *either, does: [refused, next, ok, next, call, ok]}]
