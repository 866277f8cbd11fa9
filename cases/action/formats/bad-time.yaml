title: $time is not a valid requested_at
requirements: [ACT-3.date-time]
variations:
  month-13: {time: "2026-13-02T09:30:15Z"}
  month-0: {time: "2026-00-02T09:30:15Z"}
  day-0: {time: "2026-03-00T09:30:15Z"}
  april-31: {time: "2025-04-31T09:30:15Z"}
  no-leap-year: {time: "2026-02-29T09:30:15Z"}
  hour-25: {time: "2026-03-02T25:30:15Z"}
  minute-60: {time: "2026-03-02T09:60:15Z"}
  second-61: {time: "2026-03-02T09:30:61Z"}
  no-offset: {time: "2026-03-02T09:30:15"}
  offset-in-hours: {time: "2026-03-02T09:30:15+02"}
  offset-hour-24: {time: "2026-03-02T09:30:15+24:00"}
  offset-minute-60: {time: "2026-03-02T09:30:15+02:60"}
  no-seconds: {time: "2026-03-02T09:30Z"}
  date-only: {time: "2026-03-02"}
  basic-format: {time: "20260302T093015Z"}
  trailing-text: {time: "2026-03-02T09:30:15Z or later"}
  http-date: {time: "Mon, 02 Mar 2026 09:30:15 GMT"}
  epoch-seconds: {time: 1772443815}
steps:
  - validate: {patch: {requested_at: $time}}
    control: {patch: {requested_at: "2026-03-02T09:30:15Z"}}
    expect: {status: refused}
