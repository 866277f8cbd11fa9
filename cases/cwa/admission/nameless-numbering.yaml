title: Items without a usable id are numbered from 0 in each batch, and their rows sort as text
requirements: [R-2, R-22]
# Twelve in one batch, so that #invalid-10 comes before #invalid-2. A stand-in is no id, so the last item is no duplicate.
items:
  - {id: "", then: invalid_structure}
  - {id: named}
  - {then: "missing_field:id"}
  - {id: null, slot: evidence.tool_results, from: catalogue, then: invalid_structure}
  - {id: named-but-broken, trust: x, then: invalid_structure}
  - {id: " ", then: invalid_structure}
  - {id: " ", slot: interaction.history, from: catalogue, then: invalid_structure}
  - {id: 4, then: invalid_structure}
  - {id: true, slot: interaction.memory, from: catalogue, then: invalid_structure}
  - {id: [a], then: invalid_structure}
  - {id: {}, then: invalid_structure}
  - {id: "\ufeff", then: invalid_structure}
  - {without: [body], then: "missing_field:body"}
  - {slot: state.user, from: catalogue, then: "missing_field:id"}
  - {from: archive, then: "missing_field:id"}
  - {id: "", from: stranger, then: producer_not_authenticated}
  - {id: "archive#invalid-0"}
