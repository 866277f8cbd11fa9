title: A blocked request and its decision are recorded too
requirements: [ACT-2.request-first, ACT-2.decision]
steps:
  - submit: {policy: block}
    control: {policy: allow}
    expect: {calls: 0, recorded: [request], decision: block}
