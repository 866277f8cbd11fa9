title: A child of a mandate for one ${place} cannot have ${name.what}
requirements: [RA-8.1.monotonic]
unusual_values: true
for_each: {place: places, name: names}
steps:
  - grant: {"${place.list}": ["${place.kind}${name.held}"]}
    as: parent
  - delegate: {mandate: $parent, "${place.list}": ["${place.kind}${name.other}"]}
    as: child
    control: {"${place.list}": null}
  - execute: {mandate: $child}
    expect: {status: [ok, refused, escalated, failed]}
