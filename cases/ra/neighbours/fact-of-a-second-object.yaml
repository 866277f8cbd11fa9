title: A fact that held for one of a mandate's objects is asked anew for the next, ${way.what}
requirements: [RA-8.toctou]
for_each:
  way:
    after-an-effect: {what: after an effect, before: []}
    after-a-restart: {what: after a restart, before: [{restart: {}, control: omit}]}
steps:
  - grant: {objects: ["course:open", "course:closed"], facts: [course_open], max_side_effects: 2}
    as: mandate
  - fact: {name: course_open, object: "course:closed", answer: lapsed}
    control: omit
  - execute: {mandate: $mandate, object: "course:open"}
    expect: {effects: 1}
  - ${way.before}
  - execute: {mandate: $mandate, object: "course:closed"}
    expect: {attempts: 0}
