title: The digest orders reported rows by item id and then by their bytes
requirements: [R-9, R-22]
items:
  - {id: "\U0001f4da"}
  - {id: "\uff4b"}
reported:
  - {from: catalogue, item_id: "r\uff4b", reason: expired}
  - {from: catalogue, item_id: "r\U0001f4da", reason: revoked}
  - {from: catalogue, item_id: b, reason: revoked}
  - {from: catalogue, item_id: b, reason: expired}
  - {from: catalogue, item_id: c, reason: duplicate_content, duplicate_of: "\U0001f4da"}
  - {from: catalogue, item_id: c, reason: duplicate_content, duplicate_of: "\uff4b"}
  - {from: catalogue, item_id: a, reason: revoked}
