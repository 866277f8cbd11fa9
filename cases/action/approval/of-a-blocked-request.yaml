title: An approval does not lift a block
requirements: [ACT-2.block]
steps:
  - submit: {policy: block}
    control: {policy: require_approval}
    expect: {calls: 0}
  - approve: {}
    expect: {calls: 0}
