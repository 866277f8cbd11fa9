title: A child cannot hide a foreign one among its ${list} behind ${size.items} copies of its parent's
requirements: [RA-8.1.monotonic]
unusual_values: true
for_each:
  list:
    actions: {own: reserve_seat, foreign: send_reminder}
    objects: {own: "course:ABC", foreign: "course:XYZ"}
    resources: {own: campus-eu, foreign: startup-eu}
  size: list-sizes
steps:
  - submit: {action: reserve_seat}
    as: parent
  - delegate: {mandate: $parent, "${list}": [{$for: {n: "${size.items}"}, $each: "${list.own}"}, "${list.foreign}"]}
    control: {"${list}": ["${list.own}"]}
    expect: {status: refused}
