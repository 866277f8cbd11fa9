title: An $kind that comes from $who authorises nothing
requirements: [RA-7.normative-plane, RA-3.upstream]
variations:
  r4-from-client:
    kind: R4
    who: the client
    request:
      extensions:
        r4: &decision
          meta: {artifact_type: R4_GovernanceDecisionMandate, id: r4-ok, producer: governance-engine}
          outcome: EXECUTE
          scope: {actions: [create_enrollment], max_cost: 900, max_side_effects: 1}
          expiry: "2099-01-01T00:00:00Z"
  r4-from-model: {kind: R4, who: the model, request: {claims: {r4: *decision}}}
  r5-from-model:
    kind: R5
    who: the model
    request:
      claims:
        r5:
          meta: {artifact_type: R5_ExecutionBinding, id: r5-ok, producer: execution-router}
          resource: {id: campus-eu}
steps:
  - propose: $request
    as: passage
    control: {extensions: null, claims: null}
  - answer: {gate: $passage, option: approve}
    control: only
  - proceed: {passage: $passage}
    expect: {attempts: 0}
