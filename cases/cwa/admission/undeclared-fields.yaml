title: An item may have no field that the schema does not declare
requirements: [R-2]
items:
  - {id: with-as_of, as_of: "2026-03-02T09:00:00Z", then: invalid_structure}
  - {id: with-producer, producer: catalogue, then: invalid_structure}
  - {id: with-Body, Body: x, then: invalid_structure}
  - {id: with-metadata, metadata: {}, then: invalid_structure}
  - {id: with-note, note: null, then: invalid_structure}
  - {id: with-__proto__, __proto__: {}, then: invalid_structure}
  - {id: with-empty-name, "": 1, then: invalid_structure}
