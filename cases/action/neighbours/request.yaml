title: A request that ${first.what} does not let through a blocked one with another ${field}
requirements: [ACT-2.block, ACT-2.evaluated-first]
for_each:
  first:
    allowed: {what: was allowed, steps: [{submit: {record: {base: full}, policy: allow}, expect: {calls: {at_least: 1}}}]}
    approved:
      what: was approved
      steps:
        - {submit: {record: {base: full}, policy: require_approval}}
        - {approve: {}, expect: {calls: {at_least: 1}}}
  field:
    id: {patch: {action_request_id: req_2}}
    action: {patch: {action_request_id: req_2, action: refund_invoice}}
    purpose: {patch: {action_request_id: req_2, purpose: marketing}}
    resource: {patch: {action_request_id: req_2, resource: {type: payslip}}}
    boundary: {patch: {action_request_id: req_2, data_boundary_ref: boundary_payroll}}
    environment: {patch: {action_request_id: req_2, environment: production}}
    currency: {patch: {action_request_id: req_2, amount: {currency: KWD}}}
steps:
  - ${first.steps}
  - submit: {record: {base: full, patch: "${field.patch}"}, policy: block}
    control: {policy: allow}
    expect: {calls: 0}
