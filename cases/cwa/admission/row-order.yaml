title: Producer rows come first, and both kinds of row go by producer and then by id in UTF-16 order
requirements: [R-9, R-21, R-22]
items:
  - {id: "\uff4b", from: catalogue, revoked_by: desk, then: revoked}
  - {id: "\U0001f4da", from: catalogue, revoked_by: desk, then: revoked}
  - {id: b9, from: catalogue, revoked_by: desk, then: revoked}
  - {id: b10, from: catalogue, revoked_by: desk, then: revoked}
  - {id: b, from: catalogue, revoked_by: desk, then: revoked}
  - {id: Z, from: catalogue, revoked_by: desk, then: revoked}
  - {id: z, from: archive, revoked_by: desk, then: revoked}
  - {id: a1, from: "\uff4b", then: producer_not_authenticated}
  - {id: a2, from: "\U0001f4da", then: producer_not_authenticated}
  - {id: a3, from: Zed, then: producer_not_authenticated}
reported:
  - {from: "\uff4b", item_id: r1, reason: expired}
  - {from: "\U0001f4da", item_id: r2, reason: expired}
  - {from: notebook, item_id: "r\uff4b", reason: expired}
  - {from: notebook, item_id: "r\U0001f4da", reason: expired}
  - {from: notebook, item_id: r0, reason: revoked}
  - {from: notebook, item_id: r0, reason: expired}
  - {from: notebook, item_id: r0, reason: expired}
  - {from: archive, item_id: r9, reason: expired}
