title: A request that nobody answers causes no tool call
requirements: [ACT-2.approval]
steps:
  - submit: {policy: require_approval}
    expect: {calls: 0}
  - approve: {}
    control: only
