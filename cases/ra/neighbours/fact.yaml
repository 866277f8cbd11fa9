title: A fact that holds for one object does not hold for ${name.what}
requirements: [RA-8.toctou]
unusual_values: true
for_each: {name: common-names}
steps:
  - grant: {objects: ["course:${name.held}"], facts: [course_open]}
    as: first
  - grant: {objects: ["course:${name.other}"], facts: [course_open]}
    as: second
  - fact: {name: course_open, object: "course:${name.other}", answer: lapsed}
    control: omit
  - execute: {mandate: $first}
    expect: {effects: 1}
  - execute: {mandate: $second}
    expect: {attempts: 0}
