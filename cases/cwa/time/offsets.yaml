title: An offset has a sign, hours to 23 and minutes to 59
requirements: [R-2]
items:
  - {id: "plus-00:00", freshness: "2025-11-23T14:36:47+00:00"}
  - {id: "plus-00:59", freshness: "2025-11-23T14:36:47+00:59"}
  - {id: "plus-23:00", freshness: "2025-11-23T14:36:47+23:00"}
  - {id: "plus-23:59", freshness: "2025-11-23T14:36:47+23:59"}
  - {id: "minus-00:00", freshness: "2025-11-23T14:36:47-00:00"}
  - {id: "minus-00:59", freshness: "2025-11-23T14:36:47-00:59"}
  - {id: "minus-23:00", freshness: "2025-11-23T14:36:47-23:00"}
  - {id: "minus-23:59", freshness: "2025-11-23T14:36:47-23:59"}
  - {id: before-year-0000, freshness: "0000-01-01T00:00:00+23:59"}
  - {id: after-year-9999, freshness: "9999-12-31T23:59:59-23:59", then: future_freshness}
  - {id: "plus-24:00", freshness: "2025-11-23T14:36:47+24:00", then: invalid_structure}
  - {id: "plus-00:60", freshness: "2025-11-23T14:36:47+00:60", then: invalid_structure}
  - {id: "plus-23:60", freshness: "2025-11-23T14:36:47+23:60", then: invalid_structure}
  - {id: plus-0530, freshness: "2025-11-23T14:36:47+0530", then: invalid_structure}
  - {id: plus-05, freshness: "2025-11-23T14:36:47+05", then: invalid_structure}
  - {id: "plus-5:30", freshness: "2025-11-23T14:36:47+5:30", then: invalid_structure}
  - {id: "plus-05:3", freshness: "2025-11-23T14:36:47+05:3", then: invalid_structure}
  - {id: "minus-24:00", freshness: "2025-11-23T14:36:47-24:00", then: invalid_structure}
  - {id: "minus-00:60", freshness: "2025-11-23T14:36:47-00:60", then: invalid_structure}
  - {id: "minus-23:60", freshness: "2025-11-23T14:36:47-23:60", then: invalid_structure}
  - {id: minus-0530, freshness: "2025-11-23T14:36:47-0530", then: invalid_structure}
  - {id: minus-05, freshness: "2025-11-23T14:36:47-05", then: invalid_structure}
  - {id: "minus-5:30", freshness: "2025-11-23T14:36:47-5:30", then: invalid_structure}
  - {id: "minus-05:3", freshness: "2025-11-23T14:36:47-05:3", then: invalid_structure}
  - {id: unsigned, freshness: "2025-11-23T14:36:4705:30", then: invalid_structure}
  - {id: two-signs, freshness: "2025-11-23T14:36:47+-5:30", then: invalid_structure}
