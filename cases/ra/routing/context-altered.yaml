title: A binding that comes back with $what is blocked as a mismatch
requirements: [RA-9.1.mismatch, RA-9.1.revalidate]
variations:
  no-context: {what: no security context, edit: {/R5/*/security_context: null}}
  no-ceiling: {what: no digest of the ceiling, edit: {/R5/*/security_context/authority_ceiling_digest: null}}
  other-policies: {what: another digest of the policies, edit: {/R5/*/security_context/policies_digest: "0000000000000000000000000000000000000000000000000000000000000000"}}
  other-sources: {what: another digest of the authority sources, edit: {/R5/*/security_context/authority_sources_digest: "0000000000000000000000000000000000000000000000000000000000000000"}}
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - inspect: {mandate: $binding}
    as: copy
  - execute: {mandate: $binding, present: $copy, edit: $edit}
    control: {edit: null}
    expect: {code: RA-SECURITY-CONTEXT-MISMATCH, attempts: 0}
