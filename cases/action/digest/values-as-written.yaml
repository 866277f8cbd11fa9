title: The canonical form keeps $what
requirements: [ACT-5.canonical]
variations:
  offset: {what: a time's offset, patch: {requested_at: "2026-03-02T04:30:15-05:00"}}
  microseconds: {what: a time's microseconds, patch: {requested_at: "2026-03-02T09:30:15.123450Z"}}
  trailing-zeros: {what: an amount's trailing zeros, patch: {amount: {value: "1200.00"}}}
  inner-spaces: {what: the spaces inside a string, patch: {purpose: "Settle: first,  the oldest"}}
steps:
  - digest: {base: full, patch: $patch}
    expect: {digest: canonical}
