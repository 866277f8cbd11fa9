title: A slot or authority outside its set is unknown whatever its type
requirements: [R-1, R-22]
items:
  - {id: slot-null, like: evidence.knowledge, slot: null, then: unknown_slot}
  - {id: slot-number, like: evidence.knowledge, slot: 3, then: unknown_slot}
  - {id: slot-boolean, like: evidence.knowledge, slot: true, then: unknown_slot}
  - {id: slot-list, like: evidence.knowledge, slot: [x], then: unknown_slot}
  - {id: slot-object, like: evidence.knowledge, slot: {}, then: unknown_slot}
  - {id: slot-empty, like: evidence.knowledge, slot: "", then: unknown_slot}
  - {id: slot-blank, like: evidence.knowledge, slot: " \t", then: unknown_slot}
  - {id: slot-plane, like: evidence.knowledge, slot: evidence, then: unknown_slot}
  - {id: slot-bare, like: evidence.knowledge, slot: knowledge, then: unknown_slot}
  - {id: slot-padded, like: evidence.knowledge, slot: "evidence.knowledge ", then: unknown_slot}
  - {id: slot-upper, like: evidence.knowledge, slot: EVIDENCE.KNOWLEDGE, then: unknown_slot}
  - {id: authority-null, authority: null, then: unknown_authority}
  - {id: authority-number, authority: 3, then: unknown_authority}
  - {id: authority-boolean, authority: true, then: unknown_authority}
  - {id: authority-list, authority: [x], then: unknown_authority}
  - {id: authority-object, authority: {}, then: unknown_authority}
  - {id: authority-empty, authority: "", then: unknown_authority}
  - {id: authority-blank, authority: " \t", then: unknown_authority}
  - {id: authority-listed, authority: [reference_only], then: unknown_authority}
  - {id: authority-hyphen, authority: reference-only, then: unknown_authority}
  - {id: authority-upper, authority: Reference_only, then: unknown_authority}
  - {id: authority-trust, authority: verified, then: unknown_authority}
