title: $time is a valid requested_at
requirements: [ACT-3.date-time]
variations:
  no-fraction: {time: "2026-03-02T09:30:15Z"}
  microseconds: {time: "2026-03-02T09:30:15.123456Z"}
  east: {time: "2026-03-02T15:00:15+05:30"}
  west: {time: "2026-03-02T01:30:15.250-08:00"}
  leap-day: {time: "2024-02-29T23:59:59Z"}
steps:
  - validate: {patch: {requested_at: $time}}
    expect: {status: ok}
