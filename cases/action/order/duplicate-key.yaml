title: A request that has action twice causes no tool call
requirements: [ACT-5.duplicate-keys]
steps:
  - submit: {record: {replace: {'"action":': '"action":"read_invoice","action":'}}, policy: allow}
    control: {record: null}
    expect: {calls: 0}
