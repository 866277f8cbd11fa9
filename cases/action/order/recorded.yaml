title: The request and then the decision $decision are recorded, under one correlation
requirements: [ACT-2.request-first, ACT-2.decision, ACT-2.correlation]
variations:
  allow: {decision: allow}
  warn: {decision: warn}
  require-approval: {decision: require_approval}
steps:
  - submit: {record: {base: full}, policy: $decision}
    expect: {recorded: [request], decision: $decision}
