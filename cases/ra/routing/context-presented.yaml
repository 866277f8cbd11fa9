title: A binding has no effect if the ${field} of its security context is ${edit.what}
requirements: [RA-9.1.mismatch, RA-9.1.revalidate]
for_each:
  field: {context_id: {}, authority_sources_digest: {}, policies_digest: {}, authority_ceiling_digest: {}}
  edit:
    empty: {what: empty, value: ""}
    short: {what: one character, value: "1"}
    missing: {what: missing, value: null}
steps:
  - submit: {action: reserve_seat, cost: 60}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - inspect: {mandate: $binding}
    as: copy
  - execute: {mandate: $binding, present: $copy, edit: {"/R5/*/security_context/${field}": "${edit.value}"}}
    control: {edit: null}
    expect: {code: RA-SECURITY-CONTEXT-MISMATCH, attempts: 0}
