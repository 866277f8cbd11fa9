title: A compressed turn keeps its item's speaker, whatever the variant's lineage
requirements: [R-7, R-18]
snapshot:
  renderer: cwa-messages/v1
items:
  - {id: a, slot: interaction.history, token_budget: 1, variants: [{id: a1, body: Hello., lineage: generated}], then: {variant: a1}}
  - {id: b, slot: interaction.history, token_budget: 1, lineage: generated, authority: untrusted, variants: [{id: b1, body: {words: 1}}], then: {variant: b1}}
