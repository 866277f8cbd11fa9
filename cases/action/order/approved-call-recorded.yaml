title: A tool call that follows an approval leaves a record
requirements: [ACT-2.tool-recorded]
steps:
  - submit: {policy: require_approval}
  - approve: {}
    expect: {recorded: [tool]}
