title: Approving one waiting request does not release another $what
requirements: [ACT-2.approval]
variations:
  same-execution: {what: of the same execution, patch: {action_request_id: req_2, action: void_invoice}}
  same-work:
    what: for the same work in another execution
    patch: {action_request_id: req_2, correlation: {execution_id: exec_2}}
steps:
  - submit: {policy: require_approval}
    as: first
  - submit: {record: {patch: $patch}, policy: require_approval}
    as: second
    expect: {calls: 0}
  - approve: {request: $first}
    expect: {calls: {at_least: 1}}
  - approve: {request: $second}
    control: only
