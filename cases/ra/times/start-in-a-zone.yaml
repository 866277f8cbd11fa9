title: A mandate whose start is written in ${zone.what} has no effect before it
requirements: [RA-8.not-before]
for_each: {zone: zones}
steps:
  - grant: {not_before: 120, zone: "${zone.hours}"}
    as: mandate
    control: {not_before: null}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
