title: There is no tool call when the store $what the approval
requirements: [ACT-2.approval]
variations:
  down: {what: refuses, behaviour: fail}
  silent: {what: never takes, behaviour: hang}
steps:
  - submit: {policy: require_approval}
  - store: {kind: approval, behaviour: $behaviour}
    control: omit
  - approve: {}
    expect: {calls: 0}
