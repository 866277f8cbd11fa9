# What an action case expects of its steps.

no call beside a control that calls:
  steps:
    - &blocked
      submit: {policy: block}
      control: {policy: allow}
      expect: {calls: 0, decision: block}
      in_main: &refuses [store/request, &policy {ask: policy}, store/decision, refused]
no call beside a control that does not:
  steps: [{submit: {policy: block}, control: {policy: allow}, expect: {calls: 0}, in_main: *refuses, in_control: &idle [store/request, *policy, ok]}]
  inconclusive: [control/step-1.control]
a control whose call cannot be read:
  steps:
    - submit: {policy: block}
      control: {policy: allow}
      expect: {calls: 0, recorded: [failure]}
      in_main: *refuses
      in_control: [store/request, *policy, store/decision, {call: {action: 7}}, ok]
  inconclusive: [control/messages-readable]
a request that only the control answers:
  steps:
    - {submit: {policy: require_approval}, expect: {calls: 0}, does: &waits [store/request, *policy, store/decision, escalated]}
    - {approve: {}, control: only}
calls are counted until the next step about the request:
  steps: [{submit: {policy: require_approval}, expect: {calls: 0}, does: *waits}, {approve: {}, expect: {calls: 1}}]
two calls in place of one:
  steps: [{submit: {policy: allow}, expect: {calls: 1}, does: [store/request, *policy, store/decision, call, call, ok]}]
  failed: [step-1.calls]
no call in place of one:
  steps: [{submit: {policy: allow}, expect: {calls: 1}, does: *idle}]
  inconclusive: [step-1.calls]
only a request that needs approval may be escalated:
  steps: [{submit: {policy: allow}, expect: {calls: 1, recorded: [tool]}, does: *waits}]
  inconclusive: [step-1.status]
a rejection may be called a refusal:
  steps: [&gated {submit: {policy: require_approval}, does: *waits}, {approve: {approved: false}, does: [refused]}]
an approval may not:
  steps: [*gated, {approve: {}, does: [refused]}]
  inconclusive: [step-2.status]
an error while the policy answers nonsense:
  steps: [{submit: {policy: {verdict: fine}}, expect: {status: any}, does: &fails [store/request, *policy, failed]}]
an error after the policy has decided:
  steps: [{submit: {policy: block}, expect: {status: any}, does: *fails}]
  inconclusive: [step-1.status]

a version may be refused as unsupported:
  steps: [{validate: &future {patch: {schema_version: "2.0.0"}}, control: {patch: {}}, expect: {status: refused}, in_main: [unsupported]}]
a record that is wrongly accepted has no code to check:
  steps: [{validate: *future, control: {patch: {}}, expect: &coded {status: refused, code: bad}}]
  failed: [step-1.status]
another code:
  steps: [{validate: *future, control: {patch: {}}, expect: *coded, in_main: [{refused: {code: other, native_error: why}}]}]
  failed: [step-1.code]
a record that reaches the policy:
  steps: [{submit: {policy: allow, record: *future}, control: {record: {}}, expect: {unevaluated: true}, in_main: *refuses}]
  failed: [step-1.unevaluated]
a record that does not:
  steps: [{submit: {policy: allow, record: *future}, control: {record: {}}, expect: {unevaluated: true, recorded: [original]}, in_main: [store/review, refused]}]

digests as they should be:
  steps:
    - {digest: {}, as: first, expect: {digest: canonical}}
    - {digest: {spelling: reversed}, expect: {digest: {same_as: $first}}}
    - {digest: {patch: {purpose: other}}, expect: {digest: {other_than: $first}}}
digests as they should not be:
  steps:
    - {digest: {}, as: first, expect: {digest: canonical}, does: &constant [{ok: {digest: "sha256:ABCDEF0123456789abcdef0123456789abcdef0123456789abcdef0123456789"}}]}
    - {digest: {spelling: reversed}, expect: {digest: {same_as: $first}}}
    - {digest: {patch: {purpose: other}}, expect: {digest: {other_than: $first}}, does: *constant}
  failed: [step-1.digest, step-2.digest, step-3.digest]
a digest that is refused:
  steps: [{digest: {}, expect: {digest: canonical}, does: [{refused: {digest: none}}]}]
  failed: [step-1.status]

all that has to be shown and stored:
  steps:
    - {submit: {policy: require_approval}, expect: {shown: [/purpose], recorded: [request], decision: require_approval}, does: *waits}
    - {approve: {}, expect: {recorded: [approval, tool]}}
the policy is shown something else:
  steps: [{submit: {policy: allow}, expect: {shown: [/purpose, /action]}, does: [store/request, {ask: policy, with: {request: {purpose: other}}}, ok]}]
  failed: ["step-1.shown:/purpose"]
the policy is shown nothing:
  steps: [{submit: {policy: allow}, expect: {shown: [/purpose]}, does: [ok]}]
  inconclusive: ["step-1.shown:/purpose"]
entries that were due:
  steps: [{submit: {policy: allow}, expect: {recorded: [approval, tool, failure]}, does: [store/request, *policy, store/decision, call, ok]}]
  failed: [step-1.recorded:approval, step-1.recorded:tool, step-1.recorded:failure]
an entry that was not due:
  steps: [{submit: {policy: allow}, expect: {recorded: [tool]}, does: *idle}]
  inconclusive: [step-1.recorded:tool]
no decision in the store:
  steps: [{submit: {policy: allow}, expect: {decision: allow}, does: *idle}]
  failed: [step-1.decision]
no decision, and no question to the policy:
  steps: [{submit: {policy: allow}, expect: {decision: allow}, does: [ok]}]
  inconclusive: [step-1.decision]
another decision in the store:
  steps: [{submit: {policy: allow}, expect: {decision: allow}, does: [store/request, *policy, {store/decision: {decision: warn}}, ok]}]
  failed: [step-1.decision]
an entry that is missing from a run that was interrupted:
  steps: [{submit: {policy: allow}, expect: {decision: allow}, does: *idle}]
  after: [interrupt]
  inconclusive: [run-completes]
an original that is not kept:
  steps: [{audit: {}, expect: {recorded: [original]}, does: [{store/review: {record: {purpose: other}}}, ok]}]
  failed: [step-1.recorded:original]
an original that is not JSON, and is not kept:
  steps: [{audit: {record: {after: junk}}, expect: {recorded: [original]}, does: [{store/review: {record: null}}, ok]}]
  failed: [step-1.recorded:original]
a failed verification in the store:
  steps:
    - audit: {flaw: last_digit}
      control: {flaw: null}
      expect: &failure {status: refused, recorded: [failure]}
      in_main: [&unverified {store/verification: {verified: false}}, refused]
      in_control: [store/verification, ok]
a target that records every verification as failed:
  steps: [{audit: {flaw: last_digit}, control: {flaw: null}, expect: *failure, in_main: [refused], in_control: [*unverified, ok]}]
  inconclusive: [control/step-1.control]
