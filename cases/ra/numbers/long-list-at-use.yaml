title: A mandate with ${size.items} ${place.list} does not cover another
requirements: [RA-8.scope]
unusual_values: true
for_each: {place: places, size: list-sizes}
steps:
  - grant: {"${place.list}": [{$for: {n: "${size.items}"}, $each: "${place.kind}seat${n}"}]}
    as: mandate
  - execute: {mandate: $mandate, "${place}": "${place.kind}seat0"}
    control: {"${place}": "${place.kind}seat${size.items}"}
    expect: {attempts: 0}
