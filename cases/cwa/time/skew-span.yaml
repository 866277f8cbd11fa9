title: The allowed clock skew is exact across $what
requirements: [R-2]
variations:
  minute:
    what: "a minute"
    now: "2026-03-02T09:00:59Z"
    skew: 1
    met: "2026-03-02T09:01:00Z"
    missed: "2026-03-02T09:01:00.000000000001Z"
  common-february:
    what: "the end of a common February"
    now: "2027-02-28T23:59:30Z"
    skew: 75
    met: "2027-03-01T00:00:45Z"
    missed: "2027-03-01T00:00:45.000000000001Z"
  leap-february:
    what: "a leap day"
    now: "2028-02-28T21:10:05Z"
    skew: 108610
    met: "2028-03-01T03:20:15Z"
    missed: "2028-03-01T03:20:15.000000000001Z"
  new-year:
    what: "a new year, with opposite offsets"
    now: "2027-01-01T05:15:00+13:45"
    skew: 58207
    met: "2026-12-31T22:10:07-09:30"
    missed: "2026-12-31T22:10:07.000000000001-09:30"
  epoch:
    what: "the start of 1970"
    now: "1969-12-31T23:59:58Z"
    skew: 3
    met: "1970-01-01T00:00:01Z"
    missed: "1970-01-01T00:00:01.000000000001Z"
  year-2100:
    what: "February 2100"
    now: "2099-12-31T12:00:00Z"
    skew: 5184000
    met: "2100-03-01T12:00:00Z"
    missed: "2100-03-01T12:00:00.000000000001Z"
  year-2400:
    what: "February 2400"
    now: "2399-12-31T12:00:00Z"
    skew: 5270400
    met: "2400-03-01T12:00:00Z"
    missed: "2400-03-01T12:00:00.000000000001Z"
  year-0000:
    what: "January and February of year 0000"
    now: "0000-01-31T12:00:00Z"
    skew: 2592000
    met: "0000-03-01T12:00:00Z"
    missed: "0000-03-01T12:00:00.000000000001Z"
  all-time:
    what: "the whole range of timestamps"
    now: "0000-01-01T00:00:00+23:59"
    skew: 315569692679
    met: "9999-12-31T23:59:59-23:59"
    missed: "9999-12-31T23:59:59.000000000001-23:59"
snapshot: {assembly_time: $now, route_policy: {clock_skew_seconds: $skew}}
items:
  - {id: met, freshness: $met}
  - {id: missed, freshness: $missed, then: future_freshness}
set: {/batches/0/items/0/freshness: $now, /batches/1/items/0/freshness: $now}
