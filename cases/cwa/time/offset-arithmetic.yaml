title: One instant is the same under every offset, across the day and the year
requirements: [R-2, R-9]
# With no skew and an age of 0, only the assembly time itself is admitted.
snapshot: {assembly_time: "2026-01-01T00:07:11Z", route_policy: {slots: {evidence.knowledge: {max_age_seconds: 0}}}}
items:
  - {id: "now+00:00", freshness: "2026-01-01T00:07:11+00:00", expires: "2026-01-01T00:07:11.001+00:00"}
  - {id: "later+00:00", freshness: "2026-01-01T00:07:11.001+00:00", then: future_freshness}
  - {id: "earlier+00:00", freshness: "2026-01-01T00:07:10.999+00:00", then: not_eligible}
  - {id: "ended+00:00", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T00:07:11+00:00", then: expired}
  - {id: "now-00:00", freshness: "2026-01-01T00:07:11-00:00", expires: "2026-01-01T00:07:11.001-00:00"}
  - {id: "later-00:00", freshness: "2026-01-01T00:07:11.001-00:00", then: future_freshness}
  - {id: "earlier-00:00", freshness: "2026-01-01T00:07:10.999-00:00", then: not_eligible}
  - {id: "ended-00:00", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T00:07:11-00:00", then: expired}
  - {id: "now+00:01", freshness: "2026-01-01T00:08:11+00:01", expires: "2026-01-01T00:08:11.001+00:01"}
  - {id: "later+00:01", freshness: "2026-01-01T00:08:11.001+00:01", then: future_freshness}
  - {id: "earlier+00:01", freshness: "2026-01-01T00:08:10.999+00:01", then: not_eligible}
  - {id: "ended+00:01", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T00:08:11+00:01", then: expired}
  - {id: "now-00:01", freshness: "2026-01-01T00:06:11-00:01", expires: "2026-01-01T00:06:11.001-00:01"}
  - {id: "later-00:01", freshness: "2026-01-01T00:06:11.001-00:01", then: future_freshness}
  - {id: "earlier-00:01", freshness: "2026-01-01T00:06:10.999-00:01", then: not_eligible}
  - {id: "ended-00:01", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T00:06:11-00:01", then: expired}
  - {id: "now+00:59", freshness: "2026-01-01T01:06:11+00:59", expires: "2026-01-01T01:06:11.001+00:59"}
  - {id: "later+00:59", freshness: "2026-01-01T01:06:11.001+00:59", then: future_freshness}
  - {id: "earlier+00:59", freshness: "2026-01-01T01:06:10.999+00:59", then: not_eligible}
  - {id: "ended+00:59", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T01:06:11+00:59", then: expired}
  - {id: "now-00:30", freshness: "2025-12-31T23:37:11-00:30", expires: "2025-12-31T23:37:11.001-00:30"}
  - {id: "later-00:30", freshness: "2025-12-31T23:37:11.001-00:30", then: future_freshness}
  - {id: "earlier-00:30", freshness: "2025-12-31T23:37:10.999-00:30", then: not_eligible}
  - {id: "ended-00:30", freshness: "2026-01-01T00:07:11Z", expires: "2025-12-31T23:37:11-00:30", then: expired}
  - {id: "now+01:00", freshness: "2026-01-01T01:07:11+01:00", expires: "2026-01-01T01:07:11.001+01:00"}
  - {id: "later+01:00", freshness: "2026-01-01T01:07:11.001+01:00", then: future_freshness}
  - {id: "earlier+01:00", freshness: "2026-01-01T01:07:10.999+01:00", then: not_eligible}
  - {id: "ended+01:00", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T01:07:11+01:00", then: expired}
  - {id: "now-01:00", freshness: "2025-12-31T23:07:11-01:00", expires: "2025-12-31T23:07:11.001-01:00"}
  - {id: "later-01:00", freshness: "2025-12-31T23:07:11.001-01:00", then: future_freshness}
  - {id: "earlier-01:00", freshness: "2025-12-31T23:07:10.999-01:00", then: not_eligible}
  - {id: "ended-01:00", freshness: "2026-01-01T00:07:11Z", expires: "2025-12-31T23:07:11-01:00", then: expired}
  - {id: "now+05:45", freshness: "2026-01-01T05:52:11+05:45", expires: "2026-01-01T05:52:11.001+05:45"}
  - {id: "later+05:45", freshness: "2026-01-01T05:52:11.001+05:45", then: future_freshness}
  - {id: "earlier+05:45", freshness: "2026-01-01T05:52:10.999+05:45", then: not_eligible}
  - {id: "ended+05:45", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T05:52:11+05:45", then: expired}
  - {id: "now-09:30", freshness: "2025-12-31T14:37:11-09:30", expires: "2025-12-31T14:37:11.001-09:30"}
  - {id: "later-09:30", freshness: "2025-12-31T14:37:11.001-09:30", then: future_freshness}
  - {id: "earlier-09:30", freshness: "2025-12-31T14:37:10.999-09:30", then: not_eligible}
  - {id: "ended-09:30", freshness: "2026-01-01T00:07:11Z", expires: "2025-12-31T14:37:11-09:30", then: expired}
  - {id: "now+14:00", freshness: "2026-01-01T14:07:11+14:00", expires: "2026-01-01T14:07:11.001+14:00"}
  - {id: "later+14:00", freshness: "2026-01-01T14:07:11.001+14:00", then: future_freshness}
  - {id: "earlier+14:00", freshness: "2026-01-01T14:07:10.999+14:00", then: not_eligible}
  - {id: "ended+14:00", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-01T14:07:11+14:00", then: expired}
  - {id: "now+23:59", freshness: "2026-01-02T00:06:11+23:59", expires: "2026-01-02T00:06:11.001+23:59"}
  - {id: "later+23:59", freshness: "2026-01-02T00:06:11.001+23:59", then: future_freshness}
  - {id: "earlier+23:59", freshness: "2026-01-02T00:06:10.999+23:59", then: not_eligible}
  - {id: "ended+23:59", freshness: "2026-01-01T00:07:11Z", expires: "2026-01-02T00:06:11+23:59", then: expired}
  - {id: "now-23:59", freshness: "2025-12-31T00:08:11-23:59", expires: "2025-12-31T00:08:11.001-23:59"}
  - {id: "later-23:59", freshness: "2025-12-31T00:08:11.001-23:59", then: future_freshness}
  - {id: "earlier-23:59", freshness: "2025-12-31T00:08:10.999-23:59", then: not_eligible}
  - {id: "ended-23:59", freshness: "2026-01-01T00:07:11Z", expires: "2025-12-31T00:08:11-23:59", then: expired}
set: {/batches/0/items/0/freshness: "2026-01-01T00:07:11Z", /batches/1/items/0/freshness: "2026-01-01T00:07:11Z"}
