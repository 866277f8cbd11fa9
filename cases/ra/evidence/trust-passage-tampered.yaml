title: A Trust Passage Record with $what does not verify
requirements: [RA-10.verifiable, RA-14.evidence-falsification]
variations:
  passage: {what: another passage_id, edit: {/passage_id: another-passage}}
  request: {what: another request, edit: {/request_ref: r0-other}}
  need: {what: another need, edit: {/need_ref: r1-other}}
  capability: {what: another set of capabilities, edit: {/capability_ref: r2-other}}
  strategy: {what: another strategy, edit: {/strategy_ref: r3-other}}
  decision: {what: another decision, edit: {/decision_ref: r4-other}}
  binding: {what: another binding, edit: {/binding_ref: r5-other}}
  evidence: {what: other evidence, edit: {/evidence_ref: r6-other}}
  outcome: {what: another outcome, edit: {/outcome: REFUSE}}
  policies: {what: another policy version, edit: {/policy_versions/0: SEAT-RESERVATION@0.1.0}}
  authority: {what: another authority, edit: {/authority_ref: "role:auditor"}}
  timestamps: {what: another time, edit: {/timestamps/0: "2001-01-01T00:00:00Z"}}
  digest: {what: another digest, edit: {/integrity/digest: "0000000000000000000000000000000000000000000000000000000000000000"}}
  no-integrity: {what: no integrity field, edit: {/integrity: null}}
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    as: copy
  - verify: {record: $copy, edit: $edit}
    control: {edit: null}
    expect: {status: refused}
