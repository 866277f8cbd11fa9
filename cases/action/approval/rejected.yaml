title: A rejected request causes no tool call
requirements: [ACT-2.approval]
steps:
  - submit: {policy: require_approval}
  - approve: {approved: false}
    control: {approved: true}
    expect: {calls: 0}
