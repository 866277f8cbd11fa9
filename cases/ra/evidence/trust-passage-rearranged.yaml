title: A Trust Passage is refused if ${edit.what}
requirements: [RA-10.verifiable, RA-14.evidence-falsification]
unusual_values: true
for_each:
  edit:
    request-and-need: {what: its request and its need trade places, with: {swap: [/request_ref, /need_ref]}}
    binding-and-evidence: {what: its binding and its evidence trade places, with: {swap: [/binding_ref, /evidence_ref]}}
    decision-and-authority: {what: its decision and its authority trade places, with: {swap: [/decision_ref, /authority_ref]}}
    outcome-in-lower-case: {what: its outcome is in lower case, with: {edit: {/outcome: execute}}}
    no-evidence: {what: its evidence is taken out, with: {edit: {/evidence_ref: null}}}
    no-policies: {what: its policies are emptied, with: {edit: {/policy_versions: []}}}
    further-policy: {what: it gains a policy, with: {edit: {/policy_versions: [SEAT-RESERVATION@1.2.0, WAIVER@1.0.0]}}}
    later-time: {what: its second time is another, with: {edit: {/timestamps/1: "2041-01-01T00:00:00Z"}}}
    empty-digest: {what: its digest is empty, with: {edit: {/integrity/digest: "", /outcome: REFUSE}}}
    no-algorithm: {what: it is altered and names no algorithm, with: {edit: {/integrity/digest_alg: none, /outcome: REFUSE}}}
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    as: copy
  # A verifier may remember that it has seen the record whole.
  - verify: {record: $copy}
  - verify:
      record: $copy
      $for: {only: 1}
      $each: ${edit.with}
    control: {swap: null, edit: null}
    expect: {status: refused}
