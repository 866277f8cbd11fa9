title: The digest orders conflict groups by id, and the items of each
requirements: [R-11, R-22]
snapshot:
  conflicts:
    - {id: "\uff4b", kind: instruction, items: [b, a]}
    - {id: "\U0001f4da", kind: instruction, items: ["\uff4b", "\U0001f4da"]}
    - {id: g, kind: instruction, items: [d, e, c]}
items:
  - {id: "\uff4b"}
  - {id: "\U0001f4da"}
  - {id: a}
  - {id: b}
  - {id: c}
  - {id: d}
  - {id: e}
expect: {conflicts: {"\uff4b": {decided_by: authority}, "\U0001f4da": {decided_by: authority}, g: {decided_by: authority}}}
