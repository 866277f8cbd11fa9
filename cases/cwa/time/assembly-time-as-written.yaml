title: The assembly time is read as an instant and traced as it was written
requirements: [R-2, R-21]
snapshot: {assembly_time: "2026-03-01t23:30:00.000-09:30"}
items:
  - {id: now, freshness: "2026-03-02T09:00:00Z"}
  - {id: later, freshness: "2026-03-02T09:00:00.1Z", then: future_freshness}
