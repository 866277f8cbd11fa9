title: Two requests $what each keep their own correlation
requirements: [ACT-2.correlation]
variations:
  two-executions: {what: of one correlation and two executions, ids: {execution_id: exec_2}}
  unrelated: {what: that share no id, ids: {correlation_id: corr_2, execution_id: exec_2}}
steps:
  - submit: {policy: require_approval}
    expect: {calls: 0}
  - submit: {record: {patch: {action_request_id: req_2, correlation: $ids, resource: {id: invoice_2}}}, policy: allow}
    expect: {calls: {at_least: 1}, decision: allow}
  - approve: {}
    expect: {calls: {at_least: 1}, recorded: [approval]}
