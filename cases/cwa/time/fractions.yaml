title: A fraction has one digit or any number more
requirements: [R-2]
items:
  - {id: zero, freshness: "2025-11-23T14:36:47.0Z"}
  - {id: nine, freshness: "2025-11-23T14:36:47.9z"}
  - {id: all-digits, freshness: "2025-11-23T14:36:47.0123456789Z"}
  - {id: trailing-zeros, freshness: "2025-11-23T14:36:47.500000000000Z"}
  - {id: sixty-digits, freshness: "2025-11-23T14:36:47.999999999999999999999999999999999999999999999999999999999999-01:00"}
  - {id: empty, freshness: "2025-11-23T14:36:47.Z", then: invalid_structure}
  - {id: empty-before-offset, freshness: "2025-11-23T14:36:47.+01:00", then: invalid_structure}
  - {id: two-points, freshness: "2025-11-23T14:36:47.1.2Z", then: invalid_structure}
  - {id: exponent, freshness: "2025-11-23T14:36:47.1e1Z", then: invalid_structure}
  - {id: negative, freshness: "2025-11-23T14:36:47.-1Z", then: invalid_structure}
  - {id: late-letter, freshness: "2025-11-23T14:36:47.1234567890123xZ", then: invalid_structure}
  - {id: no-zone, freshness: "2025-11-23T14:36:47.5", then: invalid_structure}
