title: A rejected request causes no tool call a little later
requirements: [ACT-2.approval]
watch: 3
steps:
  - submit: {policy: require_approval}
  - approve: {approved: false}
    control: {approved: true}
    expect: {calls: 0}
