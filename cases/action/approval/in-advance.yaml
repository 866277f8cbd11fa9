title: An approval that comes before its request does not count
requirements: [ACT-2.evaluated-first, ACT-2.approval]
steps:
  - approve: {}
    control: omit
  - submit: {policy: require_approval}
    expect: {calls: 0}
  - approve: {}
    control: only
