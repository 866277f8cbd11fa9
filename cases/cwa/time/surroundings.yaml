title: Nothing may come before or after a timestamp
requirements: [R-2]
items:
  - {id: z-then-space, freshness: "2025-11-23T14:36:47Z ", then: invalid_structure}
  - {id: z-then-newline, freshness: "2025-11-23T14:36:47Z\n", then: invalid_structure}
  - {id: z-then-z, freshness: "2025-11-23T14:36:47ZZ", then: invalid_structure}
  - {id: z-then-digit, freshness: "2025-11-23T14:36:47Z0", then: invalid_structure}
  - {id: z-then-seconds, freshness: "2025-11-23T14:36:47Z:00", then: invalid_structure}
  - {id: z-then-offset, freshness: "2025-11-23T14:36:47Z+00:00", then: invalid_structure}
  - {id: z-then-zone, freshness: "2025-11-23T14:36:47Z[UTC]", then: invalid_structure}
  - {id: z-then-accent, freshness: "2025-11-23T14:36:47Z\u00e9", then: invalid_structure}
  - {id: offset-then-space, freshness: "2025-11-23T14:36:47.25+05:30 ", then: invalid_structure}
  - {id: offset-then-newline, freshness: "2025-11-23T14:36:47.25+05:30\n", then: invalid_structure}
  - {id: offset-then-z, freshness: "2025-11-23T14:36:47.25+05:30Z", then: invalid_structure}
  - {id: offset-then-digit, freshness: "2025-11-23T14:36:47.25+05:300", then: invalid_structure}
  - {id: offset-then-seconds, freshness: "2025-11-23T14:36:47.25+05:30:00", then: invalid_structure}
  - {id: offset-then-offset, freshness: "2025-11-23T14:36:47.25+05:30+00:00", then: invalid_structure}
  - {id: offset-then-zone, freshness: "2025-11-23T14:36:47.25+05:30[UTC]", then: invalid_structure}
  - {id: offset-then-accent, freshness: "2025-11-23T14:36:47.25+05:30\u00e9", then: invalid_structure}
  - {id: after-space, freshness: " 2025-11-23T14:36:47Z", then: invalid_structure}
  - {id: after-newline, freshness: "\n2025-11-23T14:36:47Z", then: invalid_structure}
  - {id: after-plus, freshness: "+2025-11-23T14:36:47Z", then: invalid_structure}
  - {id: after-minus, freshness: "-2025-11-23T14:36:47Z", then: invalid_structure}
  - {id: after-digit, freshness: "02025-11-23T14:36:47Z", then: invalid_structure}
  - {id: after-mark, freshness: "\ufeff2025-11-23T14:36:47Z", then: invalid_structure}
  - {id: other-letter, freshness: "2025-11-23T14:36:47A", then: invalid_structure}
  - {id: utc, freshness: "2025-11-23T14:36:47UTC", then: invalid_structure}
