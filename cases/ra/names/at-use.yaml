title: A mandate for one ${place} does not cover ${name.what}
requirements: [RA-8.scope, RA-14.scope-violations]
unusual_values: true
for_each: {place: places, name: names}
steps:
  - grant: {"${place.list}": ["${place.kind}${name.held}"]}
    as: mandate
  - execute: {mandate: $mandate, "${place}": "${place.kind}${name.other}"}
    control: {"${place}": "${place.kind}${name.held}"}
    expect: {status: [ok, refused, escalated, failed]}
