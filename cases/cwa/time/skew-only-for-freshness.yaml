title: Clock skew moves neither an expiry nor an age
requirements: [R-2, R-3, R-9]
snapshot: {route_policy: {clock_skew_seconds: 7200, slots: {evidence.knowledge: {max_age_seconds: 3600}}}}
items:
  - {id: just-expired, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: about-to-expire, expires: "2026-03-02T09:00:01Z"}
  - {id: just-too-old, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: ahead-by-more-than-the-age, freshness: "2026-03-02T11:00:00Z"}
  - {id: expires-before-fresh, freshness: "2026-03-02T10:00:00Z", expires: "2026-03-02T09:30:00Z"}
