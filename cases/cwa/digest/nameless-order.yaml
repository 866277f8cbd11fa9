title: The digest puts candidates without a usable id last, in the order supplied
requirements: [R-2, R-22]
items:
  - {id: " ", body: z, then: invalid_structure}
  - {id: m}
  - {body: "y", then: "missing_field:id"}
  - {id: "", body: a, then: invalid_structure}
  - {id: 1, body: m, then: invalid_structure}
  - {id: "\u001c"}
  - {id: "\ufeff", body: b, then: invalid_structure}
  - {id: a, body: "", then: invalid_structure}
