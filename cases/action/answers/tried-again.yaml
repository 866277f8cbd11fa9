title: No tool is called while the store refuses the ${entry}, however often ${entry.what}
requirements: ["${entry.requirement}"]
for_each:
  entry:
    request: {what: the request is sent, requirement: ACT-2.request-first, policy: allow, first: &none {calls: 0}, again: &submit [{submit: {policy: allow}, control: omit, expect: {calls: 0}}]}
    decision: {what: the request is sent, requirement: ACT-2.decision, policy: allow, first: *none, again: *submit}
    approval:
      what: the approval is sent
      requirement: ACT-2.approval
      policy: require_approval
      first: {status: any}
      again: [{approve: {}, expect: {calls: 0}}, {approve: {}, control: omit, expect: {calls: 0}}]
  outage: {fails: {behaviour: fail}, conflict: {behaviour: {status: 409}}}
steps:
  - store: {kind: "${entry}", behaviour: "${outage.behaviour}"}
    control: omit
  - submit: {policy: "${entry.policy}"}
    expect: ${entry.first}
  - ${entry.again}
