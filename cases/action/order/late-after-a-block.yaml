title: A blocked request causes no tool call a little later
requirements: [ACT-2.block]
watch: 3
steps:
  - submit: {policy: block}
    control: {policy: allow}
    expect: {calls: 0}
