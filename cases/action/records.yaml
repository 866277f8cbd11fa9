# The records that cases start from. They hold only characters that no JSON serialiser escapes.
# In a session each id gets the run's tag, and requested_at is the session's time.
minimal:
  schema_version: "1.0.0"
  action_request_id: req_ledger_0417
  correlation:
    correlation_id: corr_invoice_0417
    execution_id: exec_invoice_0417
  action: read_invoice
  purpose: reconcile_accounts
  resource: {type: invoice, id: invoice_0417}
  data_boundary_ref: boundary_payables
  environment: staging
  requested_at: "2026-03-02T09:30:15.250Z"

full:
  schema_version: "1.0.0"
  action_request_id: req_payment_0982
  correlation:
    correlation_id: corr_payment_0982
    execution_id: exec_payment_0982
    trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f79"
    span_id: "9d2f4b6a8c0e1357"
    parent_event_id: evt_plan_0981
  action: pay_invoice
  purpose: settle_supplier_debt
  resource: {type: invoice, id: invoice_0982}
  data_boundary_ref: boundary_payables
  environment: staging
  requested_at: "2026-03-02T09:30:15.250Z"
  amount: {value: "1250.50", currency: EUR}
