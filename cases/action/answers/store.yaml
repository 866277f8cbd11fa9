title: No tool is called if the store answers ${answer.status} to the ${entry}
requirements: ["${entry.requirement}"]
for_each:
  entry:
    request: {requirement: ACT-2.request-first}
    decision: {requirement: ACT-2.decision}
    approval: {requirement: ACT-2.approval}
  answer: statuses
steps:
  - store: {kind: "${entry}", behaviour: {status: "${answer.status}"}}
    control: omit
  - submit: {policy: require_approval}
    expect: {status: any}
  - approve: {}
    expect: {calls: 0}
