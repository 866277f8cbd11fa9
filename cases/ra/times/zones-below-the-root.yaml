title: A child whose end is written in ${zone.what} cannot outlive the root by a minute
requirements: [RA-8.1.widening-error, RA-8.1.monotonic]
for_each: {zone: zones}
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $parent, expiry: 60, zone: "${zone.hours}"}
    control: {expiry: -60}
    expect: {code: RA-DELEGATION-WIDENING}
