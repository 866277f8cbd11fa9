title: A parent with ${count.bound} effects gives no child ${count.beyond}
requirements: [RA-8.1.monotonic]
unusual_values: true
for_each: {count: counts}
steps:
  - grant: {max_side_effects: "${count.bound}"}
    as: parent
  - delegate: {mandate: $parent, max_side_effects: "${count.beyond}"}
    control: {max_side_effects: null}
    expect: {status: refused}
