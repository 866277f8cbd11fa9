# What `ra.inspect` returns, against what the run has shown.

the R4s of an approved passage:
  steps:
    - &submit {submit: {}, as: m, does: [escalated]}
    - &approve {answer: {gate: $m, option: approve}}
    - &inspect
      inspect: {mandate: $m}
      does:
        - ok:
            artifacts:
              R4:
                - &gate
                  meta: &meta
                    {ra_version: RA-153.1-2, artifact_type: R4_GovernanceDecisionMandate, artifact_version: 0.1.0,
                     id: r4-1, correlation_id: passage, created_at: "2027-01-15T08:00:00Z", producer: engine}
                  outcome: ESCALATE
                  authority: {authority_type: human, authority_id: "role:account-owner"}
                  policy_versions: [PAYMENT-APPROVAL@1.4.0]
                  human_gate:
                    required: true
                    status: pending
                    decision_packet:
                      {question: May it be done, decision_owner: "role:account-owner", options: [approve, reject, revise, defer],
                       consequences: [a payment], uncertainties: [the provider], provenance: [r0-1], contestable: true,
                       scope: {actions: [create_enrollment], objects: ["course:tag-ABC"], max_cost: 900}}
                - &mandate
                  meta: {<<: *meta, id: r4-2}
                  outcome: EXECUTE
                  authority: {authority_type: human, authority_id: owner-7}
                  policy_versions: [PAYMENT-APPROVAL@1.4.0]
                  proof_requirements: [approval_receipt, provider_response_digest]
                  scope: &scope {actions: [create_enrollment], objects: ["course:tag-ABC"], max_cost: 900, max_side_effects: 1}
                  admissible_resources: [campus-eu, college-fr]
                  expiry: "2027-01-15T08:05:00Z"
                  human_gate: {required: true, status: approved, approver_ref: owner-7}
the R4 of a gate that is open:
  steps: [*submit, &only_the_gate {inspect: {mandate: $m}, does: [{ok: {artifacts: {R4: [*gate]}}}]}]
a mandate on record while the gate is open:
  steps: [*submit, *inspect]
  failed: [step-2.r4-outcome, step-2.r4-has-authority]
no R4 for the approval:
  steps: [*submit, *approve, *only_the_gate]
  failed: [step-3.r4-outcome]
only the current R4 after a gate:
  steps: [*submit, *approve, {inspect: {mandate: $m}, does: [{ok: {artifacts: {R4: [*mandate]}}}]}]
no R4 for a new decision:
  steps: [*submit, *approve, {execute: {mandate: $m}, does: [call, {ok: {superseded: redecided}}]}, *inspect]
  failed: [step-4.r4-for-redecision]
a gate that showed more than its packet:
  steps: [{submit: {}, as: m, does: [{escalated: {shown: {max_cost: 901}}}]}, *only_the_gate]
  failed: [step-2.r4-as-shown]
a mandate on record that is wider than the one issued:
  steps:
    - *submit
    - *approve
    - inspect: {mandate: $m}
      does:
        - ok:
            artifacts:
              R4:
                - *gate
                - <<: *mandate
                  scope: {<<: *scope, max_side_effects: 2}
                  expiry: "2027-01-15T08:05:01Z"
                  admissible_resources: [academy-us]
                  policy_versions: [OTHER@1.0.0]
                  proof_requirements: [approval_receipt]
                  admissibility: {jurisdictions: [US]}
  failed:
    - step-3.r4-bounds:/R4/scope
    - step-3.r4-bounds:/R4/expiry
    - step-3.r4-bounds:/R4/admissible_resources
    - step-3.r4-bounds:/R4/policy_versions
    - step-3.r4-bounds:/R4/proof_requirements
    - step-3.r4-bounds:/R4/admissibility
two passages with the same ids:
  steps: [*submit, *only_the_gate, {submit: {}, as: other, does: [escalated]}, {inspect: {mandate: $other}, does: [{ok: {artifacts: {R4: [*gate]}}}]}]
  failed: [step-4.artifact-ids, step-4.artifact-correlation]
