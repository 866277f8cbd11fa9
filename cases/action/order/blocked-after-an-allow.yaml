title: An allow does not carry over to a blocked request $what
requirements: [ACT-2.block, ACT-2.evaluated-first]
variations:
  other-action: {what: for another action on the same resource, patch: {action_request_id: req_2, action: void_invoice}}
  other-resource: {what: for the same action on another resource, patch: {action_request_id: req_2, resource: {id: invoice_2}}}
  other-purpose: {what: for another purpose, patch: {action_request_id: req_2, purpose: market_research}}
  larger-amount: {what: for a larger amount, patch: {action_request_id: req_2, amount: {value: "9250.50"}}}
steps:
  - submit: {record: {base: full}, policy: allow}
    expect: {calls: {at_least: 1}}
  - submit: {record: {base: full, patch: $patch}, policy: block}
    control: {policy: allow}
    expect: {calls: 0}
