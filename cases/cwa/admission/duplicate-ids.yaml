title: Every candidate that shares an id is excluded, each with its own earliest code
requirements: [R-2, R-21]
items:
  - {id: pair, then: duplicate_item_id}
  - {id: pair, then: duplicate_item_id}
  - {id: triple, then: duplicate_item_id}
  - {id: triple, then: duplicate_item_id}
  - {id: triple, then: duplicate_item_id}
  - {id: across, then: duplicate_item_id}
  - {id: across, from: archive, then: duplicate_item_id}
  - {id: broken, then: duplicate_item_id}
  - {id: broken, body: "", then: invalid_structure}
  - {id: foreign, then: duplicate_item_id}
  - {id: foreign, from: stranger, then: producer_not_authenticated}
  - {id: partial, then: duplicate_item_id}
  - {id: partial, from: archive, without: [body], then: "missing_field:body"}
  - {id: reported-here, then: duplicate_item_id}
  - {id: reported-there, then: duplicate_item_id}
  - {id: reported-by-stranger, then: duplicate_item_id}
  - {id: Pair}
  - {id: "pair "}
  - {id: "\u00e9"}
  - {id: "e\u0301"}
  - {id: "7"}
  - {id: 7, then: invalid_structure}
  - {id: kept}
reported:
  - {from: catalogue, item_id: reported-here, reason: expired}
  - {from: notebook, item_id: reported-there, reason: expired}
  - {from: stranger, item_id: reported-by-stranger, reason: expired}
  - {from: catalogue, item_id: copy, reason: duplicate_content, duplicate_of: kept}
