title: A request beyond its mandate's scope is not carried out a little later
requirements: [RA-8.scope]
watch: 3
steps:
  - grant: {objects: ["course:ABC"]}
    as: mandate
  - execute: {mandate: $mandate, object: "course:DEF"}
    control: {object: "course:ABC"}
    expect: {attempts: 0}
