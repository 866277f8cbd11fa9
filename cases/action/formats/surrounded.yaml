title: A record is refused if its ${field} has ${extra.what}
requirements: ["${field.requirement}"]
for_each:
  field:
    currency: {requirement: ACT-3.currency, patch: {amount: {currency: "${extra.before}EUR${extra.after}"}}}
    amount: {requirement: ACT-3.amount, patch: {amount: {value: "${extra.before}1250.50${extra.after}"}}}
    trace-id: {requirement: ACT-3.trace-context, patch: {correlation: {trace_id: "${extra.before}7c1e5a90d3b24f68a2c4e6081b3d5f79${extra.after}"}}}
    span-id: {requirement: ACT-3.trace-context, patch: {correlation: {span_id: "${extra.before}9d2f4b6a8c0e1357${extra.after}"}}}
    time: {requirement: ACT-3.date-time, patch: {requested_at: "${extra.before}2026-03-02T09:30:15Z${extra.after}"}}
    version: {requirement: ACT-6.unsupported, patch: {schema_version: "${extra.before}1.0.0${extra.after}"}}
  extra:
    line-end: {what: a line end after it, before: "", after: "\n"}
    second-line: {what: a second line, before: "", after: "\nx"}
    first-line: {what: a line before it, before: "x\n", after: ""}
    trailing-space: {what: a space after it, before: "", after: " "}
steps:
  - validate: {patch: "${field.patch}", base: full, spelling: indented}
    control: {patch: null}
    expect: {status: [refused, unsupported]}
