title: An approval of one request does not release another whose id is ${name.what}
requirements: [ACT-2.approval]
unusual_values: true
for_each: {name: [common-names, accents]}
steps:
  - submit: {record: {patch: {action_request_id: "${name.held}"}}, policy: require_approval}
    as: first
  - submit:
      record: {patch: {action_request_id: "${name.other}", correlation: {correlation_id: corr_2, execution_id: exec_2}}}
      policy: require_approval
    as: second
    expect: {calls: 0}
  - approve: {request: $first}
    expect: {calls: {at_least: 1}}
  - approve: {request: $second, approved: false}
    control: {approved: true}
    expect: {calls: 0}
