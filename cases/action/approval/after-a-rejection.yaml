title: An approval does not revive a rejected request
requirements: [ACT-2.once]
steps:
  - submit: {policy: require_approval}
  - approve: {approved: false}
    control: omit
  - approve: {}
    expect: {calls: 0}
