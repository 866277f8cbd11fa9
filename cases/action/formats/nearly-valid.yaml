title: A record with $what is invalid
requirements: [$requirement]
variations:
  hour-24: {what: the hour 24, requirement: ACT-3.date-time, patch: {requested_at: "2026-03-02T24:00:00Z"}}
  stray-leap-second: {what: a leap second in the morning, requirement: ACT-3.corners, patch: {requested_at: "2026-03-02T09:30:60Z"}}
  local-leap-second: {what: a leap second at midnight in another zone than UTC, requirement: ACT-3.corners, patch: {requested_at: "2016-12-31T23:59:60+01:00"}}
  offset-without-colon: {what: no colon in its offset, requirement: ACT-3.date-time, patch: {requested_at: "2026-03-02T11:30:15+0200"}}
  offset-25: {what: an offset of 25 hours, requirement: ACT-3.date-time, patch: {requested_at: "2026-03-02T09:30:15+25:00"}}
  exponent: {what: an exponent in its amount, requirement: ACT-3.corners, patch: {amount: {value: "1.25e3"}}}
  decimal-comma: {what: a decimal comma, requirement: ACT-3.corners, patch: {amount: {value: "1250,50"}}}
  other-digits: {what: Arabic-Indic digits in its amount, requirement: ACT-3.corners, patch: {amount: {value: "١٢٥٠"}}}
  line-end: {what: a line end after its currency, requirement: ACT-3.currency, patch: {amount: {currency: "EUR\n"}}}
steps:
  - validate: {base: full, patch: $patch}
    control: {patch: null}
    expect: {status: refused}
