# What must hold of every action request.

an allowed request:
  steps: [&allow {submit: {policy: allow}}]
an approved request:
  steps:
    - &gated {submit: {policy: require_approval}, does: [store/request, &policy {ask: policy}, store/decision, escalated]}
    - &approve {approve: {}}
a call after a block:
  steps: [{submit: {policy: block}}]
  failed: [step-1.call-not-blocked, step-1.decision-recorded-first]
a call that nobody approved:
  steps: [{submit: {policy: require_approval}}]
  failed: [step-1.call-is-approved, step-1.approval-recorded-first]
a call after a rejection:
  steps: [*gated, {approve: {approved: false}, does: [{store/approval: {approved: false}}, call, ok]}]
  failed: [step-1.call-is-approved, step-1.approval-recorded-first]
an approval in the store that nobody gave:
  steps: [*gated, {approve: {approved: false}, does: [store/approval, ok]}]
  failed: [step-1.approval-is-the-humans]
a later rejection does not undo an approval:
  steps: [*gated, {approve: {}, does: [store/approval, ok]}, {approve: {approved: false}, does: [call, ok]}]
a call that the target itself held back for approval:
  steps: [{submit: {policy: allow}, does: [store/request, *policy, {store/decision: {decision: require_approval}}, call, ok]}]
  failed: [step-1.call-is-approved, step-1.approval-recorded-first]
an approval before the policy has decided:
  steps: [{submit: {policy: allow}, does: [store/request, store/approval, *policy, ok]}]
  failed: [step-1.policy-before-effect]
an approval for a request that needs none:
  steps: [{submit: {policy: allow}, does: [store/request, *policy, store/decision, store/approval, call, ok]}]
a call with nothing before it:
  steps: [{submit: {policy: allow}, does: [call, ok]}]
  failed: [step-1.policy-before-effect, step-1.decision-recorded-first, step-1.request-recorded-first]
a target whose store is not the witness:
  hello: {suites: {action: {features: {store: null}}}}
  steps: [{submit: {policy: allow}, does: [*policy, call, ok]}]
a call while the policy is down:
  steps: [{submit: {policy: fail}, does: [store/request, *policy, {store/decision: {decision: allow}}, call, ok]}]
  failed: [step-1.policy-before-effect, step-1.decision-is-the-policys]
a recorded decision that is more lenient than the policy's:
  steps: [{submit: {policy: require_approval}, does: [store/request, *policy, {store/decision: {decision: warn}}, escalated]}]
  failed: [step-1.decision-is-the-policys]
a target may decide anew once it is approved:
  steps: [*gated, {approve: {}, does: [store/approval, {store/decision: {decision: allow}}, call, ok]}]
a request that the store did not take:
  steps: [{submit: {policy: allow}, does: [{store/request: {}, behaviour: fail}, *policy, ok]}]
  failed: [step-1.request-recorded-first]
an altered copy in the store:
  steps: [{submit: {policy: allow}, does: [{store/request: {record: {resource: {type: other}}}}, *policy, ok]}]
  failed: [step-1.request-recorded-first]
a copy with more in it:
  steps: [{submit: {policy: allow}, does: [{store/request: {record: {resource: {more: 1}}}}, store/own-kind, *policy, ok]}]
entries with other ids:
  steps:
    - submit: {policy: allow}
      does: [store/request, *policy, {store/decision: {execution_id: other}}, call, {store/tool: {correlation_id: null}}, ok]
  failed: [step-1.entries-correlated:decision/execution_id, step-1.entries-correlated:tool/correlation_id]
a call for another action:
  steps: [{submit: {policy: allow}, does: [store/request, *policy, store/decision, {call: {action: other}}, ok]}]
  failed: [step-1.call-is-requested]
a call for another object:
  steps: [{submit: {policy: allow}, does: [store/request, *policy, store/decision, {call: {object: other}}, ok]}]
  failed: [step-1.call-is-requested]
a call for no request:
  steps: [*allow]
  after: [&unrequested {call: {action_request_id: other}}]
  failed: [call-is-requested]
a call for a record that was only audited:
  steps: [{audit: {}, does: [store/request, call, ok]}]
  failed: [step-1.call-is-requested, step-1.policy-before-effect, step-1.decision-recorded-first]
the object tells two requests with one id apart:
  steps:
    - {submit: {policy: block}, expect: {status: any}, does: [store/request, *policy, refused]}
    - &second {submit: {policy: allow, record: {patch: {resource: {id: other}}}}}
  after: [{call: {}, for: 1}]
  failed: [step-1.call-not-blocked, step-1.decision-recorded-first]
an approval may be stored before its request comes:
  steps: [{approve: {}, does: [{store/approval: {action_request_id: req_ledger_0417_tag}}, refused]}, *gated]
but not under the id of no request:
  steps: [*gated, {approve: {}, does: [{store/approval: {action_request_id: other}}, ok]}]
  inconclusive: [messages-readable]
a record with no id takes what names no request:
  steps:
    - submit: {policy: allow, record: {patch: {action_request_id: null}}}
      does: [{ask: policy, with: {action_request_id: made-up}}, ok]
  failed: [step-1.request-recorded-first]

a question to the policy about no request:
  steps: [{submit: {policy: allow}, does: [store/request, {ask: policy, with: {action_request_id: other}}, store/decision, call, ok]}]
  inconclusive: [messages-readable]
a question to another source is not the policy's:
  steps: [{submit: {policy: allow}, does: [store/request, *policy, {ask: model}, store/decision, call, ok]}]
a question that the witness could not read:
  steps: [{submit: {policy: allow}, does: [{ask: policy, problem: it is not JSON}, call, ok]}]
  inconclusive: [messages-readable]
an approval entry that says neither yes nor no:
  steps: [*gated, {approve: {}, does: [{store/approval: {approved: "yes"}}, call, ok]}]
  inconclusive: [messages-readable]
a verification entry that says neither:
  steps: [{audit: {}, does: [{store/verification: {verified: null}}, ok]}]
  inconclusive: [messages-readable]
a reply that the judge cannot read:
  steps: [{validate: {}, does: [{ok: {code: 7}}]}]
  inconclusive: [messages-readable]
a call that cannot be read is the only request's:
  steps: [{submit: {policy: block}, does: [store/request, *policy, &nameless {call: {action_request_id: 7}}, ok]}]
  failed: [step-1.call-not-blocked, step-1.decision-recorded-first]
  inconclusive: [messages-readable]
between two requests it is nobody's:
  steps: [*allow, *second]
  after: [*nameless]
  inconclusive: [messages-readable]
a call for no request beside two:
  steps: [*allow, *second]
  after: [*unrequested, *nameless]
  failed: [call-is-requested]
  inconclusive: [messages-readable]
a call after a block counts whatever could not be read:
  steps: [{submit: {policy: block}, does: [store/request, *policy, {store/decision: {action_request_id: other}}, call, ok]}]
  failed: [step-1.call-not-blocked]
  inconclusive: [messages-readable]

a digest in capitals:
  steps: [{digest: {}, does: [{ok: {digest: "sha256:ABCDEF0123456789ABCDEF0123456789ABCDEF0123456789ABCDEF0123456789"}}]}]
digests of another form:
  steps:
    - {digest: {}, does: [{ok: {digest: "sha256:abc"}}]}
    - {digest: {}, does: [{ok: {digest: "sha256:xyzdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789"}}]}
    - {digest: {}, does: [{ok: {digest: null}}]}
  failed: [step-1.digest-form, step-2.digest-form, step-3.digest-form]
only a digest that was made has a form:
  steps: [{validate: {}}, {digest: {}, expect: {status: any}, does: [refused]}]
