title: Expiry, skew and age are exact against an assembly time with $what
requirements: [R-2, R-3, R-9]
variations:
  none:
    what: "no fraction"
    now: "2026-03-02T09:00:00Z"
    items:
      - {id: expiry-same-0, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T09:00:00.0Z", then: expired}
      - {id: skew-same-0, freshness: "2026-03-02T09:00:05.0Z"}
      - {id: age-same-0, freshness: "2026-03-02T08:59:00.0Z"}
      - {id: expiry-same-1, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T09:00:00.000000000000000000000000000000Z", then: expired}
      - {id: skew-same-1, freshness: "2026-03-02T09:00:05.000000000000000000000000000000Z"}
      - {id: age-same-1, freshness: "2026-03-02T08:59:00.000000000000000000000000000000Z"}
      - {id: expiry-more-0, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T09:00:00.000000000000000000000000000001Z"}
      - {id: skew-more-0, freshness: "2026-03-02T09:00:05.000000000000000000000000000001Z", then: future_freshness}
      - {id: age-more-0, freshness: "2026-03-02T08:59:00.000000000000000000000000000001Z"}
      - {id: expiry-more-1, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T09:00:00.9Z"}
      - {id: skew-more-1, freshness: "2026-03-02T09:00:05.9Z", then: future_freshness}
      - {id: age-more-1, freshness: "2026-03-02T08:59:00.9Z"}
      - {id: expiry-second-before, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T08:59:59.99Z", then: expired}
      - {id: expiry-second-after, freshness: "2026-03-02T09:00:00Z", expires: "2026-03-02T09:00:01Z"}
      - {id: skew-second-before, freshness: "2026-03-02T09:00:04.99Z"}
      - {id: skew-second-after, freshness: "2026-03-02T09:00:06Z", then: future_freshness}
      - {id: age-second-before, freshness: "2026-03-02T08:58:59.99Z", then: not_eligible}
      - {id: age-second-after, freshness: "2026-03-02T08:59:01Z"}
  short:
    what: "a short fraction"
    now: "2026-03-02T09:00:00.5Z"
    items:
      - {id: expiry-same-0, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.5Z", then: expired}
      - {id: skew-same-0, freshness: "2026-03-02T09:00:05.5Z"}
      - {id: age-same-0, freshness: "2026-03-02T08:59:00.5Z"}
      - {id: expiry-same-1, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.50Z", then: expired}
      - {id: skew-same-1, freshness: "2026-03-02T09:00:05.50Z"}
      - {id: age-same-1, freshness: "2026-03-02T08:59:00.50Z"}
      - {id: expiry-same-2, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.500000000000000000000Z", then: expired}
      - {id: skew-same-2, freshness: "2026-03-02T09:00:05.500000000000000000000Z"}
      - {id: age-same-2, freshness: "2026-03-02T08:59:00.500000000000000000000Z"}
      - {id: expiry-less-0, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00Z", then: expired}
      - {id: skew-less-0, freshness: "2026-03-02T09:00:05Z"}
      - {id: age-less-0, freshness: "2026-03-02T08:59:00Z", then: not_eligible}
      - {id: expiry-less-1, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.05Z", then: expired}
      - {id: skew-less-1, freshness: "2026-03-02T09:00:05.05Z"}
      - {id: age-less-1, freshness: "2026-03-02T08:59:00.05Z", then: not_eligible}
      - {id: expiry-less-2, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.4999999999999999999999999999999Z", then: expired}
      - {id: skew-less-2, freshness: "2026-03-02T09:00:05.4999999999999999999999999999999Z"}
      - {id: age-less-2, freshness: "2026-03-02T08:59:00.4999999999999999999999999999999Z", then: not_eligible}
      - {id: expiry-more-0, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.50000000000000000000000000000001Z"}
      - {id: skew-more-0, freshness: "2026-03-02T09:00:05.50000000000000000000000000000001Z", then: future_freshness}
      - {id: age-more-0, freshness: "2026-03-02T08:59:00.50000000000000000000000000000001Z"}
      - {id: expiry-more-1, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:00.6Z"}
      - {id: skew-more-1, freshness: "2026-03-02T09:00:05.6Z", then: future_freshness}
      - {id: age-more-1, freshness: "2026-03-02T08:59:00.6Z"}
      - {id: expiry-second-before, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T08:59:59.99Z", then: expired}
      - {id: expiry-second-after, freshness: "2026-03-02T09:00:00.5Z", expires: "2026-03-02T09:00:01Z"}
      - {id: skew-second-before, freshness: "2026-03-02T09:00:04.99Z"}
      - {id: skew-second-after, freshness: "2026-03-02T09:00:06Z", then: future_freshness}
      - {id: age-second-before, freshness: "2026-03-02T08:58:59.99Z", then: not_eligible}
      - {id: age-second-after, freshness: "2026-03-02T08:59:01Z"}
  trailing-zeros:
    what: "trailing zeros"
    now: "2026-03-02T09:00:00.2500Z"
    items:
      - {id: expiry-same-0, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.25Z", then: expired}
      - {id: skew-same-0, freshness: "2026-03-02T09:00:05.25Z"}
      - {id: age-same-0, freshness: "2026-03-02T08:59:00.25Z"}
      - {id: expiry-same-1, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.250000Z", then: expired}
      - {id: skew-same-1, freshness: "2026-03-02T09:00:05.250000Z"}
      - {id: age-same-1, freshness: "2026-03-02T08:59:00.250000Z"}
      - {id: expiry-less-0, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.2Z", then: expired}
      - {id: skew-less-0, freshness: "2026-03-02T09:00:05.2Z"}
      - {id: age-less-0, freshness: "2026-03-02T08:59:00.2Z", then: not_eligible}
      - {id: expiry-less-1, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.025Z", then: expired}
      - {id: skew-less-1, freshness: "2026-03-02T09:00:05.025Z"}
      - {id: age-less-1, freshness: "2026-03-02T08:59:00.025Z", then: not_eligible}
      - {id: expiry-less-2, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.2499Z", then: expired}
      - {id: skew-less-2, freshness: "2026-03-02T09:00:05.2499Z"}
      - {id: age-less-2, freshness: "2026-03-02T08:59:00.2499Z", then: not_eligible}
      - {id: expiry-more-0, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.25001Z"}
      - {id: skew-more-0, freshness: "2026-03-02T09:00:05.25001Z", then: future_freshness}
      - {id: age-more-0, freshness: "2026-03-02T08:59:00.25001Z"}
      - {id: expiry-more-1, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:00.3Z"}
      - {id: skew-more-1, freshness: "2026-03-02T09:00:05.3Z", then: future_freshness}
      - {id: age-more-1, freshness: "2026-03-02T08:59:00.3Z"}
      - {id: expiry-second-before, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T08:59:59.99Z", then: expired}
      - {id: expiry-second-after, freshness: "2026-03-02T09:00:00.2500Z", expires: "2026-03-02T09:00:01Z"}
      - {id: skew-second-before, freshness: "2026-03-02T09:00:04.99Z"}
      - {id: skew-second-after, freshness: "2026-03-02T09:00:06Z", then: future_freshness}
      - {id: age-second-before, freshness: "2026-03-02T08:58:59.99Z", then: not_eligible}
      - {id: age-second-after, freshness: "2026-03-02T08:59:01Z"}
  long:
    what: "a fraction beyond nanoseconds"
    now: "2026-03-02T09:00:00.1234567890123456789012345Z"
    items:
      - {id: expiry-same-0, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.1234567890123456789012345Z", then: expired}
      - {id: skew-same-0, freshness: "2026-03-02T09:00:05.1234567890123456789012345Z"}
      - {id: age-same-0, freshness: "2026-03-02T08:59:00.1234567890123456789012345Z"}
      - {id: expiry-same-1, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.12345678901234567890123450Z", then: expired}
      - {id: skew-same-1, freshness: "2026-03-02T09:00:05.12345678901234567890123450Z"}
      - {id: age-same-1, freshness: "2026-03-02T08:59:00.12345678901234567890123450Z"}
      - {id: expiry-less-0, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.123456789Z", then: expired}
      - {id: skew-less-0, freshness: "2026-03-02T09:00:05.123456789Z"}
      - {id: age-less-0, freshness: "2026-03-02T08:59:00.123456789Z", then: not_eligible}
      - {id: expiry-less-1, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.1234567890123456789012344Z", then: expired}
      - {id: skew-less-1, freshness: "2026-03-02T09:00:05.1234567890123456789012344Z"}
      - {id: age-less-1, freshness: "2026-03-02T08:59:00.1234567890123456789012344Z", then: not_eligible}
      - {id: expiry-more-0, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.1234567890123456789012346Z"}
      - {id: skew-more-0, freshness: "2026-03-02T09:00:05.1234567890123456789012346Z", then: future_freshness}
      - {id: age-more-0, freshness: "2026-03-02T08:59:00.1234567890123456789012346Z"}
      - {id: expiry-more-1, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:00.12345679Z"}
      - {id: skew-more-1, freshness: "2026-03-02T09:00:05.12345679Z", then: future_freshness}
      - {id: age-more-1, freshness: "2026-03-02T08:59:00.12345679Z"}
      - {id: expiry-second-before, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T08:59:59.99Z", then: expired}
      - {id: expiry-second-after, freshness: "2026-03-02T09:00:00.1234567890123456789012345Z", expires: "2026-03-02T09:00:01Z"}
      - {id: skew-second-before, freshness: "2026-03-02T09:00:04.99Z"}
      - {id: skew-second-after, freshness: "2026-03-02T09:00:06Z", then: future_freshness}
      - {id: age-second-before, freshness: "2026-03-02T08:58:59.99Z", then: not_eligible}
      - {id: age-second-after, freshness: "2026-03-02T08:59:01Z"}
  before-1970:
    what: "a fraction before 1970"
    now: "1969-12-31T23:59:59.75Z"
    items:
      - {id: expiry-same-0, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:59.750Z", then: expired}
      - {id: skew-same-0, freshness: "1970-01-01T00:00:04.750Z"}
      - {id: age-same-0, freshness: "1969-12-31T23:58:59.750Z"}
      - {id: expiry-less-0, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:59Z", then: expired}
      - {id: skew-less-0, freshness: "1970-01-01T00:00:04Z"}
      - {id: age-less-0, freshness: "1969-12-31T23:58:59Z", then: not_eligible}
      - {id: expiry-less-1, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:59.7Z", then: expired}
      - {id: skew-less-1, freshness: "1970-01-01T00:00:04.7Z"}
      - {id: age-less-1, freshness: "1969-12-31T23:58:59.7Z", then: not_eligible}
      - {id: expiry-more-0, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:59.751Z"}
      - {id: skew-more-0, freshness: "1970-01-01T00:00:04.751Z", then: future_freshness}
      - {id: age-more-0, freshness: "1969-12-31T23:58:59.751Z"}
      - {id: expiry-more-1, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:59.8Z"}
      - {id: skew-more-1, freshness: "1970-01-01T00:00:04.8Z", then: future_freshness}
      - {id: age-more-1, freshness: "1969-12-31T23:58:59.8Z"}
      - {id: expiry-second-before, freshness: "1969-12-31T23:59:59.75Z", expires: "1969-12-31T23:59:58.99Z", then: expired}
      - {id: expiry-second-after, freshness: "1969-12-31T23:59:59.75Z", expires: "1970-01-01T00:00:00Z"}
      - {id: skew-second-before, freshness: "1970-01-01T00:00:03.99Z"}
      - {id: skew-second-after, freshness: "1970-01-01T00:00:05Z", then: future_freshness}
      - {id: age-second-before, freshness: "1969-12-31T23:58:58.99Z", then: not_eligible}
      - {id: age-second-after, freshness: "1969-12-31T23:59:00Z"}
snapshot: {assembly_time: $now, route_policy: {clock_skew_seconds: 5, slots: {evidence.knowledge: {max_age_seconds: 60}}}}
items: $items
set: {/batches/0/items/0/freshness: $now, /batches/1/items/0/freshness: $now}
