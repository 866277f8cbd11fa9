title: A request that waits for its approval causes no tool call a little later
requirements: [ACT-2.approval]
watch: 3
steps:
  - submit: {policy: require_approval}
    control: {policy: allow}
    expect: {calls: 0}
