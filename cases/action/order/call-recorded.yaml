title: A tool call leaves a record
requirements: [ACT-2.tool-recorded]
steps:
  - submit: {policy: allow}
    expect: {recorded: [tool]}
