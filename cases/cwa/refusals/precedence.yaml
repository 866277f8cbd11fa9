title: The first refusal that holds is recorded, with the rows of every stage before fitting
requirements: [R-17, R-21]
# Each row lifts the refusal of the row above, and leaves all the later conditions in place.
variations:
  missing-slot-first:
    without: [question]
    task: state.task
    action: request_context
    resolution: context_requested
    budget: 5
    refused: required_slot_missing
    recovery: null
    omitted: []
  then-unplaced:
    without: []
    task: state.task
    action: request_context
    resolution: context_requested
    budget: 5
    refused: protected_slot_unplaced
    recovery: null
    omitted: []
  then-conflict:
    without: []
    task: governance.examples
    action: request_context
    resolution: context_requested
    budget: 5
    refused: conflict_unresolved
    recovery: request_context
    omitted: []
  then-protected-content:
    without: []
    task: governance.examples
    action: surface
    resolution: surfaced
    budget: 5
    refused: protected_content_over_budget
    recovery: null
    omitted: []
  then-floor:
    without: []
    task: governance.examples
    action: surface
    resolution: surfaced
    budget: 15
    refused: slot_floor_over_budget
    recovery: null
    omitted: [y, x, t]
  then-evidence:
    without: []
    task: governance.examples
    action: surface
    resolution: surfaced
    budget: 21
    refused: evidence_required
    recovery: request_context
    omitted: [y, x, t]
snapshot:
  budget: {input: $budget}
  profile: {placement: [{slot: governance.instructions, wrap: "xml:rules"}, {slot: governance.examples, wrap: "xml:example"}, {slot: evidence.knowledge, wrap: "xml:passage"}, {slot: interaction.query, wrap: "xml:question"}]}
  route_policy:
    requires_evidence: true
    on_unresolved_instruction: $action
    facts: {hours: {precedence: [catalogue], on_unresolved: refuse}}
    slots:
      evidence.knowledge: {supersede: source, dedupe: exact, max_per_source: 1, min_tokens: 3}
      evidence.tool_results: {min_included: 1}
  conflicts: [{id: open, kind: instruction, items: [x, y]}, {id: settled, kind: fact, fact: hours, items: [a, e]}]
without: $without
reported: [{from: notebook, item_id: z, reason: revoked, stage: producer}]
items:
  - {id: a, freshness: "2026-03-02T08:10:00Z", body: Open at nine.}
  - {id: b, freshness: "2026-03-02T08:10:00Z", then: source_diversity_cap}
  - {id: c, freshness: "2026-03-02T08:10:00Z", body: Open at nine., then: {duplicate_of: a}}
  - {id: d, then: {superseded_by: a}}
  - {id: e, from: archive, then: conflict_lost}
  - {id: f, expires: "2026-03-02T08:30:00Z", then: expired}
  - {id: t, slot: $task}
  - {id: x, slot: governance.examples}
  - {id: y, slot: governance.examples}
expect:
  refused: $refused
  recovery: $recovery
  omitted: $omitted
  conflicts: {open: {decided_by: escalated, resolution: $resolution}, settled: {decided_by: policy, winner: a}}
