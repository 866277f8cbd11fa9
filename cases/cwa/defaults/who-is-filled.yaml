title: Defaults are traced for valid items of admitted producers, even excluded ones, in UTF-16 order of id
requirements: [R-3, R-22]
items:
  - {id: "\uff4b"}
  - {id: "\U0001f4da", from: archive}
  - {id: expired, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: wrong-slot, slot: evidence.tool_results, from: catalogue, then: producer_slot_not_allowed}
  - {id: stranger, from: stranger, then: producer_not_authenticated}
  - {id: broken, body: "", then: invalid_structure}
  - {id: partial, without: [body], then: "missing_field:body"}
  - {id: Zebra}
