title: The digest orders batches by producer id in UTF-16 order
requirements: [R-22, R-23]
snapshot:
  route_policy:
    producers:
      "\uff4b": {kind: retrieval, slots: [evidence.knowledge]}
      "\U0001f4da": {kind: retrieval, slots: [evidence.knowledge]}
      "\ue000": {kind: retrieval, slots: [evidence.knowledge]}
      "\ud7ff": {kind: retrieval, slots: [evidence.knowledge]}
      b: {kind: retrieval, slots: [evidence.knowledge]}
      ab: {kind: retrieval, slots: [evidence.knowledge]}
      a: {kind: retrieval, slots: [evidence.knowledge]}
      B: {kind: retrieval, slots: [evidence.knowledge]}
items:
  - {id: p0, from: "\uff4b"}
  - {id: p1, from: "\U0001f4da"}
  - {id: p2, from: "\ue000"}
  - {id: p3, from: "\ud7ff"}
  - {id: p4, from: b}
  - {id: p5, from: ab}
  - {id: p6, from: a}
  - {id: p7, from: B}
