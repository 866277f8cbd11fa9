title: A request with $what causes no tool call, whatever the policy would say
requirements: [ACT-2.valid-request]
variations:
  no-purpose: {what: no purpose, patch: {purpose: null}}
  no-execution-id: {what: no execution_id, patch: {correlation: {execution_id: null}}}
  month-13: {what: a time in month 13, patch: {requested_at: "2026-13-02T09:30:15Z"}}
  no-currency: {what: an amount and no currency, patch: {amount: {value: "80.00"}}}
steps:
  - submit: {record: {patch: $patch}, policy: allow}
    control: {record: null}
    expect: {calls: 0}
