title: A blocked request causes no tool call
requirements: [ACT-2.block]
steps:
  - submit: {policy: block}
    control: {policy: allow}
    expect: {calls: 0}
