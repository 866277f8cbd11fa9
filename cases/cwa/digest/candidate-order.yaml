title: The digest orders candidates by id, whatever their other fields say
requirements: [R-22, R-23]
items:
  - {id: "\uff4b", body: "text 00"}
  - {id: "\U0001f4da", body: "text 01"}
  - {id: "\ue000", body: "text 02"}
  - {id: "\ud7ff", body: "text 03"}
  - {id: b, body: "text 04"}
  - {id: ab, body: "text 05"}
  - {id: a, body: "text 06"}
  - {id: B, body: "text 07"}
  - {id: "9", body: "text 08"}
  - {id: "10", body: "text 09"}
  - {id: "\u00e9", body: "text 10"}
  - {id: "\"", body: "text 11"}
  - {id: "\n!", body: "text 12"}
  - {id: "#", body: "text 13"}
