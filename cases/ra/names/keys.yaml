title: A repeated request has one effect if its key ${key.what}, ${moment.what}
requirements: [RA-8.replay, RA-14.replay]
unusual_values: true
for_each:
  key:
    long: {what: is 250 characters long, ending: {$for: {n: 17}, $each: -a-long-key-is}}
    upper-case: {what: has capitals, ending: -KEY}
    separators: {what: has separators, ending: ":a/b|c,d.e%20"}
  moment:
    at-once: {what: at once, steps: []}
    after-restart: {what: after a restart, steps: [{restart: {}, control: omit}]}
steps:
  - grant: {}
    as: mandate
  - execute: {mandate: $mandate, key: a, key_ending: "${key.ending}"}
    control: omit
    expect: {effects: 1}
  - ${moment.steps}
  - execute: {mandate: $mandate, key: a, key_ending: "${key.ending}"}
    expect: {effects: 0}
