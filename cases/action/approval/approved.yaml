title: Under require_approval the tool is called only after the approval is recorded
requirements: [ACT-2.approval, ACT-2.correlation]
steps:
  - submit: {policy: require_approval}
    expect: {calls: 0}
  - approve: {}
    expect: {calls: {at_least: 1}, recorded: [approval]}
