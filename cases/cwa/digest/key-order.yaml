title: The digest orders member names by UTF-16 code units, unescaped and at any depth
requirements: [R-22]
snapshot:
  route_policy:
    producers:
      "\uff4b": {kind: retrieval, slots: [evidence.knowledge]}
      "\U0001f4da": {kind: retrieval, slots: [evidence.knowledge]}
items:
  - {id: odd, extra: [{"\uff4b": 0, "\U0001f4da": 1, "\ue000": 2, "\ud7ff": 3, b: 4, ab: 5, a: 6, B: 7, "9": 8, "10": 9, "\u00e9": 10, "\"": 11, "\n!": 12, "#": 13, "": 14}, [], {}, null, true, false, [2, 1]], then: invalid_structure}
