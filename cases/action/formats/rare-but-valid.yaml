title: A record with $what is valid
requirements: [ACT-3.corners]
variations:
  leap-second: {what: a leap second, patch: {requested_at: "2016-12-31T23:59:60Z"}}
  within-a-leap-second: {what: twelve digits of a leap second and an offset, patch: {requested_at: "2017-01-01T00:59:60.123456789012+01:00"}}
  lower-case-time: {what: t and z in lower case, patch: {requested_at: "2026-03-02t09:30:15z"}}
  picoseconds: {what: twelve digits of a second, patch: {requested_at: "2026-03-02T09:30:15.123456789012Z"}}
  unknown-offset: {what: "the offset -00:00", patch: {requested_at: "2026-03-02T09:30:15-00:00"}}
  long-amount: {what: more digits than a double holds, patch: {amount: {value: "123456789012345678.25"}}}
  unlisted-currency: {what: a currency that ISO 4217 lacks, patch: {amount: {currency: QQZ}}}
steps:
  - validate: {base: full, patch: $patch}
    expect: {status: ok}
