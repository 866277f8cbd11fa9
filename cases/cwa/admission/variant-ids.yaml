title: Variant ids have to differ from each other and from their own item, and from nothing else
requirements: [R-18]
items:
  - {id: adjacent, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 2}}], then: duplicate_variant_id}
  - {id: apart, variants: [{id: v, body: {words: 1}}, {id: w, body: {words: 1}}, {id: v, body: {words: 1}}], then: duplicate_variant_id}
  - {id: own-first, variants: [{id: own-first, body: {words: 1}}], then: duplicate_variant_id}
  - {id: own-last, variants: [{id: v, body: {words: 1}}, {id: own-last, body: {words: 1}}], then: duplicate_variant_id}
  - {id: by-case, variants: [{id: v, body: {words: 1}}, {id: V, body: {words: 1}}, {id: By-case, body: {words: 1}}]}
  - {id: shared, variants: [{id: v, body: {words: 1}}, {id: rule, body: {words: 1}}]}
  - {id: none, variants: []}
