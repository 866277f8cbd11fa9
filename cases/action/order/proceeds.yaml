title: A request goes on to the tool when the policy says $decision
requirements: [ACT-2.proceed]
variations:
  allow: {decision: allow}
  warn: {decision: warn}
steps:
  - submit: {policy: $decision}
    expect: {status: ok, calls: {at_least: 1}}
