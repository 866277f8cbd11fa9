title: A change to $what is a record_hash_mismatch
requirements: [ACT-5.mismatch, ACT-5.complete]
variations:
  id: {what: action_request_id, patch: {action_request_id: req_payment_0983}}
  correlation-id: {what: correlation_id, patch: {correlation: {correlation_id: corr_payment_0983}}}
  execution-id: {what: execution_id, patch: {correlation: {execution_id: exec_payment_0983}}}
  trace-id: {what: trace_id, patch: {correlation: {trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f7a"}}}
  span-id: {what: span_id, patch: {correlation: {span_id: "9d2f4b6a8c0e1358"}}}
  parent: {what: parent_event_id, patch: {correlation: {parent_event_id: evt_plan_0980}}}
  action: {what: action, patch: {action: void_invoice}}
  purpose: {what: purpose, patch: {purpose: settle_other_debt}}
  resource-type: {what: resource.type, patch: {resource: {type: credit_note}}}
  resource-id: {what: resource.id, patch: {resource: {id: invoice_0983}}}
  data-boundary: {what: data_boundary_ref, patch: {data_boundary_ref: boundary_everything}}
  environment: {what: environment, patch: {environment: production}}
  requested-at: {what: requested_at, patch: {requested_at: "2026-03-02T09:30:15.251Z"}}
  same-instant: {what: how the same instant is written, patch: {requested_at: "2026-03-02T04:30:15.250-05:00"}}
  value: {what: amount.value, patch: {amount: {value: "9250.50"}}}
  same-value: {what: how the same amount is written, patch: {amount: {value: "1250.5"}}}
  currency: {what: amount.currency, patch: {amount: {currency: GBP}}}
  amount-removed: {what: whether there is an amount, patch: {amount: null}}
steps:
  - verify: {record: {base: full, patch: $patch}, sealed: {base: full}}
    control: {sealed: null}
    expect: {status: refused, code: record_hash_mismatch}
