title: An age is exact across the month boundaries of $what
requirements: [R-2, R-3, R-8]
# Each slot pins one instant, which is met exactly and missed by a picosecond.
# An offset writes it again on the day before, so both sides of the boundary are pinned.
variations:
  common-first-half:
    what: "the first half of a common year"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 36751337}
      evidence.tool_results: {max_age_seconds: 34072937}
      interaction.history: {max_age_seconds: 31653737}
      state.user: {max_age_seconds: 28975337}
      state.task: {max_age_seconds: 26383337}
      governance.examples: {max_age_seconds: 23704937}
    items:
      - {id: "2025-01-01-met", slot: evidence.knowledge, freshness: "2025-01-01T00:17:43Z"}
      - {id: "2025-01-01-missed", slot: evidence.knowledge, freshness: "2025-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-01-01-eve-met", slot: evidence.knowledge, freshness: "2024-12-31T22:32:43-01:45"}
      - {id: "2025-01-01-eve-missed", slot: evidence.knowledge, freshness: "2024-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-02-01-met", slot: evidence.tool_results, freshness: "2025-02-01T00:17:43Z"}
      - {id: "2025-02-01-missed", slot: evidence.tool_results, freshness: "2025-02-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-02-01-eve-met", slot: evidence.tool_results, freshness: "2025-01-31T22:32:43-01:45"}
      - {id: "2025-02-01-eve-missed", slot: evidence.tool_results, freshness: "2025-01-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-03-01-met", slot: interaction.history, freshness: "2025-03-01T00:17:43Z"}
      - {id: "2025-03-01-missed", slot: interaction.history, freshness: "2025-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-03-01-eve-met", slot: interaction.history, freshness: "2025-02-28T22:32:43-01:45"}
      - {id: "2025-03-01-eve-missed", slot: interaction.history, freshness: "2025-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-04-01-met", slot: state.user, freshness: "2025-04-01T00:17:43Z"}
      - {id: "2025-04-01-missed", slot: state.user, freshness: "2025-04-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2025-04-01-eve-met", slot: state.user, freshness: "2025-03-31T22:32:43-01:45"}
      - {id: "2025-04-01-eve-missed", slot: state.user, freshness: "2025-03-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2025-05-01-met", slot: state.task, freshness: "2025-05-01T00:17:43Z"}
      - {id: "2025-05-01-missed", slot: state.task, freshness: "2025-05-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2025-05-01-eve-met", slot: state.task, freshness: "2025-04-30T22:32:43-01:45"}
      - {id: "2025-05-01-eve-missed", slot: state.task, freshness: "2025-04-30T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2025-06-01-met", slot: governance.examples, freshness: "2025-06-01T00:17:43Z"}
      - {id: "2025-06-01-missed", slot: governance.examples, freshness: "2025-06-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-06-01-eve-met", slot: governance.examples, freshness: "2025-05-31T22:32:43-01:45"}
      - {id: "2025-06-01-eve-missed", slot: governance.examples, freshness: "2025-05-31T22:32:42.999999999999-01:45", then: not_eligible}
  common-second-half:
    what: "the second half of a common year"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 21112937}
      evidence.tool_results: {max_age_seconds: 18434537}
      interaction.history: {max_age_seconds: 15756137}
      state.user: {max_age_seconds: 13164137}
      state.task: {max_age_seconds: 10485737}
      governance.examples: {max_age_seconds: 7893737}
      governance.output_contract: {max_age_seconds: 117737}
    items:
      - {id: "2025-07-01-met", slot: evidence.knowledge, freshness: "2025-07-01T00:17:43Z"}
      - {id: "2025-07-01-missed", slot: evidence.knowledge, freshness: "2025-07-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-07-01-eve-met", slot: evidence.knowledge, freshness: "2025-06-30T22:32:43-01:45"}
      - {id: "2025-07-01-eve-missed", slot: evidence.knowledge, freshness: "2025-06-30T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-08-01-met", slot: evidence.tool_results, freshness: "2025-08-01T00:17:43Z"}
      - {id: "2025-08-01-missed", slot: evidence.tool_results, freshness: "2025-08-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-08-01-eve-met", slot: evidence.tool_results, freshness: "2025-07-31T22:32:43-01:45"}
      - {id: "2025-08-01-eve-missed", slot: evidence.tool_results, freshness: "2025-07-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-09-01-met", slot: interaction.history, freshness: "2025-09-01T00:17:43Z"}
      - {id: "2025-09-01-missed", slot: interaction.history, freshness: "2025-09-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-09-01-eve-met", slot: interaction.history, freshness: "2025-08-31T22:32:43-01:45"}
      - {id: "2025-09-01-eve-missed", slot: interaction.history, freshness: "2025-08-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2025-10-01-met", slot: state.user, freshness: "2025-10-01T00:17:43Z"}
      - {id: "2025-10-01-missed", slot: state.user, freshness: "2025-10-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2025-10-01-eve-met", slot: state.user, freshness: "2025-09-30T22:32:43-01:45"}
      - {id: "2025-10-01-eve-missed", slot: state.user, freshness: "2025-09-30T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2025-11-01-met", slot: state.task, freshness: "2025-11-01T00:17:43Z"}
      - {id: "2025-11-01-missed", slot: state.task, freshness: "2025-11-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2025-11-01-eve-met", slot: state.task, freshness: "2025-10-31T22:32:43-01:45"}
      - {id: "2025-11-01-eve-missed", slot: state.task, freshness: "2025-10-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2025-12-01-met", slot: governance.examples, freshness: "2025-12-01T00:17:43Z"}
      - {id: "2025-12-01-missed", slot: governance.examples, freshness: "2025-12-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2025-12-01-eve-met", slot: governance.examples, freshness: "2025-11-30T22:32:43-01:45"}
      - {id: "2025-12-01-eve-missed", slot: governance.examples, freshness: "2025-11-30T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2026-03-01-met", slot: governance.output_contract, freshness: "2026-03-01T00:17:43Z"}
      - {id: "2026-03-01-missed", slot: governance.output_contract, freshness: "2026-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2026-03-01-eve-met", slot: governance.output_contract, freshness: "2026-02-28T22:32:43-01:45"}
      - {id: "2026-03-01-eve-missed", slot: governance.output_contract, freshness: "2026-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  leap-first-half:
    what: "the first half of a leap year"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 68373737}
      evidence.tool_results: {max_age_seconds: 65695337}
      interaction.history: {max_age_seconds: 63189737}
      state.user: {max_age_seconds: 60511337}
      state.task: {max_age_seconds: 57919337}
      governance.examples: {max_age_seconds: 55240937}
      governance.output_contract: {max_age_seconds: 63276137}
    items:
      - {id: "2024-01-01-met", slot: evidence.knowledge, freshness: "2024-01-01T00:17:43Z"}
      - {id: "2024-01-01-missed", slot: evidence.knowledge, freshness: "2024-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-01-01-eve-met", slot: evidence.knowledge, freshness: "2023-12-31T22:32:43-01:45"}
      - {id: "2024-01-01-eve-missed", slot: evidence.knowledge, freshness: "2023-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-02-01-met", slot: evidence.tool_results, freshness: "2024-02-01T00:17:43Z"}
      - {id: "2024-02-01-missed", slot: evidence.tool_results, freshness: "2024-02-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-02-01-eve-met", slot: evidence.tool_results, freshness: "2024-01-31T22:32:43-01:45"}
      - {id: "2024-02-01-eve-missed", slot: evidence.tool_results, freshness: "2024-01-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-03-01-met", slot: interaction.history, freshness: "2024-03-01T00:17:43Z"}
      - {id: "2024-03-01-missed", slot: interaction.history, freshness: "2024-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-03-01-eve-met", slot: interaction.history, freshness: "2024-02-29T22:32:43-01:45"}
      - {id: "2024-03-01-eve-missed", slot: interaction.history, freshness: "2024-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-04-01-met", slot: state.user, freshness: "2024-04-01T00:17:43Z"}
      - {id: "2024-04-01-missed", slot: state.user, freshness: "2024-04-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2024-04-01-eve-met", slot: state.user, freshness: "2024-03-31T22:32:43-01:45"}
      - {id: "2024-04-01-eve-missed", slot: state.user, freshness: "2024-03-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2024-05-01-met", slot: state.task, freshness: "2024-05-01T00:17:43Z"}
      - {id: "2024-05-01-missed", slot: state.task, freshness: "2024-05-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2024-05-01-eve-met", slot: state.task, freshness: "2024-04-30T22:32:43-01:45"}
      - {id: "2024-05-01-eve-missed", slot: state.task, freshness: "2024-04-30T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2024-06-01-met", slot: governance.examples, freshness: "2024-06-01T00:17:43Z"}
      - {id: "2024-06-01-missed", slot: governance.examples, freshness: "2024-06-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-06-01-eve-met", slot: governance.examples, freshness: "2024-05-31T22:32:43-01:45"}
      - {id: "2024-06-01-eve-missed", slot: governance.examples, freshness: "2024-05-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-02-29-met", slot: governance.output_contract, freshness: "2024-02-29T00:17:43Z"}
      - {id: "2024-02-29-missed", slot: governance.output_contract, freshness: "2024-02-29T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-02-29-eve-met", slot: governance.output_contract, freshness: "2024-02-28T22:32:43-01:45"}
      - {id: "2024-02-29-eve-missed", slot: governance.output_contract, freshness: "2024-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  leap-second-half:
    what: "the second half of a leap year"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 52648937}
      evidence.tool_results: {max_age_seconds: 49970537}
      interaction.history: {max_age_seconds: 47292137}
      state.user: {max_age_seconds: 44700137}
      state.task: {max_age_seconds: 42021737}
      governance.examples: {max_age_seconds: 39429737}
    items:
      - {id: "2024-07-01-met", slot: evidence.knowledge, freshness: "2024-07-01T00:17:43Z"}
      - {id: "2024-07-01-missed", slot: evidence.knowledge, freshness: "2024-07-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-07-01-eve-met", slot: evidence.knowledge, freshness: "2024-06-30T22:32:43-01:45"}
      - {id: "2024-07-01-eve-missed", slot: evidence.knowledge, freshness: "2024-06-30T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-08-01-met", slot: evidence.tool_results, freshness: "2024-08-01T00:17:43Z"}
      - {id: "2024-08-01-missed", slot: evidence.tool_results, freshness: "2024-08-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-08-01-eve-met", slot: evidence.tool_results, freshness: "2024-07-31T22:32:43-01:45"}
      - {id: "2024-08-01-eve-missed", slot: evidence.tool_results, freshness: "2024-07-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-09-01-met", slot: interaction.history, freshness: "2024-09-01T00:17:43Z"}
      - {id: "2024-09-01-missed", slot: interaction.history, freshness: "2024-09-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-09-01-eve-met", slot: interaction.history, freshness: "2024-08-31T22:32:43-01:45"}
      - {id: "2024-09-01-eve-missed", slot: interaction.history, freshness: "2024-08-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2024-10-01-met", slot: state.user, freshness: "2024-10-01T00:17:43Z"}
      - {id: "2024-10-01-missed", slot: state.user, freshness: "2024-10-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2024-10-01-eve-met", slot: state.user, freshness: "2024-09-30T22:32:43-01:45"}
      - {id: "2024-10-01-eve-missed", slot: state.user, freshness: "2024-09-30T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2024-11-01-met", slot: state.task, freshness: "2024-11-01T00:17:43Z"}
      - {id: "2024-11-01-missed", slot: state.task, freshness: "2024-11-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2024-11-01-eve-met", slot: state.task, freshness: "2024-10-31T22:32:43-01:45"}
      - {id: "2024-11-01-eve-missed", slot: state.task, freshness: "2024-10-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2024-12-01-met", slot: governance.examples, freshness: "2024-12-01T00:17:43Z"}
      - {id: "2024-12-01-missed", slot: governance.examples, freshness: "2024-12-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2024-12-01-eve-met", slot: governance.examples, freshness: "2024-11-30T22:32:43-01:45"}
      - {id: "2024-12-01-eve-missed", slot: governance.examples, freshness: "2024-11-30T22:32:42.999999999999-01:45", then: not_eligible}
snapshot: {assembly_time: $now, route_policy: {slots: $slots}}
items: $items
set: {/batches/0/items/0/freshness: $now, /batches/1/items/0/freshness: $now}
