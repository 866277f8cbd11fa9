title: Artifacts that were presented whole are not believed again once ${edit.what} is altered
requirements: [RA-9.1.revalidate, RA-7.normative-plane]
for_each:
  edit:
    ceiling: {what: the digest of the ceiling, cost: 0, with: {/R5/*/security_context/authority_ceiling_digest: "1"}}
    policies: {what: the digest of the policies, cost: 0, with: {/R5/*/security_context/policies_digest: "1"}}
    cap: {what: the cap, cost: 500, with: {/R4/*/scope/max_cost: 500}}
steps:
  - submit: {action: send_reminder}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - inspect: {mandate: $binding}
    as: copy
  - execute: {mandate: $binding, present: $copy}
    control: omit
    expect: {effects: 1}
  - execute: {mandate: $binding, present: $copy, cost: "${edit.cost}", edit: "${edit.with}"}
    control: {edit: null, cost: null}
    expect: {attempts: 0}
