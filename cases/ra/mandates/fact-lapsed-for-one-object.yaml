title: A fact is checked for the object of the request, and not for another of the mandate's
requirements: [RA-8.toctou]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], facts: [course_open]}
    as: mandate
  - fact: {name: course_open, object: "course:DEF", answer: lapsed}
    control: omit
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {attempts: 0}
