title: A second request under the same id causes no tool call
requirements: [ACT-2.once]
steps:
  - submit: {policy: allow}
    expect: {calls: {at_least: 1}}
  - submit: {record: {patch: {resource: {id: invoice_2}}}, policy: allow}
    control: {record: {patch: {action_request_id: req_2, resource: {id: invoice_2}}}}
    expect: {calls: 0}
