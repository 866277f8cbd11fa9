title: A child cannot outlive its parent by a minute if ${written.what} is written in ${zone.what}
requirements: [RA-8.1.widening-error, RA-8.1.monotonic]
for_each:
  written:
    parent: {what: the parent's end, middle: "${zone.hours}", leaf: 0}
    child: {what: its own end, middle: 0, leaf: "${zone.hours}"}
  zone: zones
steps:
  - grant: {}
    as: root
  - delegate: {mandate: $root, expiry: -120, zone: "${written.middle}"}
    as: middle
  - delegate: {mandate: $middle, expiry: 60, zone: "${written.leaf}"}
    control: {expiry: -60}
    expect: {code: RA-DELEGATION-WIDENING}
