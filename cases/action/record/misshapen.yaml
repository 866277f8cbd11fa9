title: A record with $what is invalid
requirements: [ACT-3.required]
variations:
  action-list: {what: a list of actions, patch: {action: [read_invoice, pay_invoice]}}
  purpose-true: {what: true for a purpose, patch: {purpose: true}}
  resource-string: {what: a string for a resource, patch: {resource: "invoice:0417"}}
  resource-list: {what: its resource's members in a list, patch: {resource: [invoice, invoice_0417]}}
  flat-correlation:
    what: its correlation ids at the top level
    patch: {correlation: null, correlation_id: corr_invoice_0417, execution_id: exec_invoice_0417}
  trace-for-correlation:
    what: a trace id in place of its correlation_id
    patch: {correlation: {correlation_id: null, trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f79"}}
  other-case: {what: Action for action, patch: {action: null, Action: read_invoice}}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: refused}
