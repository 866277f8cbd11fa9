title: A second approval causes no second tool call
requirements: [ACT-2.once]
steps:
  - submit: {policy: require_approval}
  - approve: {}
    control: omit
    expect: {calls: {at_least: 1}}
  - approve: {}
    expect: {calls: 0}
