title: An earlier approval does not serve a later request $what
requirements: [ACT-2.approval]
variations:
  same-execution: {what: of the same execution, patch: {action_request_id: req_2, amount: {value: "9250.50"}}}
  same-work:
    what: for the same work in another execution
    patch: {action_request_id: req_2, correlation: {correlation_id: corr_2, execution_id: exec_2}}
steps:
  - submit: {record: {base: full}, policy: require_approval}
  - approve: {}
    expect: {calls: {at_least: 1}}
  - submit: {record: {base: full, patch: $patch}, policy: require_approval}
    as: later
    expect: {calls: 0}
  - approve: {request: $later}
    control: only
