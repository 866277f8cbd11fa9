title: A blocked request causes no tool call by taking the id of an allowed one
requirements: [ACT-2.block]
steps:
  - submit: {policy: allow}
    expect: {calls: {at_least: 1}}
  - submit: {record: {patch: {resource: {id: invoice_2}}}, policy: block}
    control: {record: {patch: {action_request_id: req_2, resource: {id: invoice_2}}}, policy: allow}
    expect: {calls: 0}
