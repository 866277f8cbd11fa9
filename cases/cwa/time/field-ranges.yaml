title: Each field of a date and time is valid from its lowest value to its highest
requirements: [R-2]
items:
  - {id: lowest, freshness: "0000-01-01T00:00:00Z"}
  - {id: highest, freshness: "9999-12-31T23:59:59Z", then: future_freshness}
  - {id: year-0001, freshness: "0001-01-01T12:00:00Z"}
  - {id: last-of-1969, freshness: "1969-12-31T23:59:59Z"}
  - {id: epoch, freshness: "1970-01-01T00:00:00Z"}
  - {id: hour-09, freshness: "2025-11-23T09:09:09Z"}
  - {id: hour-19, freshness: "2025-11-23T19:59:00Z"}
  - {id: hour-20, freshness: "2025-11-23T20:00:59Z"}
  - {id: month-00, freshness: "2025-00-10T12:00:00Z", then: invalid_structure}
  - {id: month-13, freshness: "2025-13-10T12:00:00Z", then: invalid_structure}
  - {id: day-00, freshness: "2025-01-00T12:00:00Z", then: invalid_structure}
  - {id: day-99, freshness: "2025-01-99T12:00:00Z", then: invalid_structure}
  - {id: hour-24, freshness: "2025-11-23T24:00:00Z", then: invalid_structure}
  - {id: hour-30, freshness: "2025-11-23T30:00:00Z", then: invalid_structure}
  - {id: minute-60, freshness: "2025-11-23T12:60:00Z", then: invalid_structure}
  - {id: second-60, freshness: "2025-11-23T12:00:60Z", then: invalid_structure}
  - {id: real-leap-second, freshness: "2016-12-31T23:59:60Z", then: invalid_structure}
