title: A mandate whose end is written in ${zone.what} has no effect after it
requirements: [RA-8.expiry]
for_each: {zone: zones}
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $parent, expiry: -295, zone: "${zone.hours}"}
    as: child
  - wait: {past_expiry_of: $child}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
