title: A child cannot hide a foreign ${place} behind ${size.items} of its parent's
requirements: [RA-8.1.monotonic]
unusual_values: true
for_each: {place: places, size: list-sizes}
steps:
  - grant: {"${place.list}": [&own {$for: {n: "${size.items}"}, $each: "${place.kind}seat${n}"}]}
    as: parent
  - delegate: {mandate: $parent, "${place.list}": [*own, "${place.kind}vault"]}
    control: {"${place.list}": null}
    expect: {status: refused}
