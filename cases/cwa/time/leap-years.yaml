title: 29 February exists every fourth year, but in only every fourth century year
requirements: [R-2]
# The calendar is proleptic, so the days that 1582 skipped exist too.
items:
  - {id: "0000-02-29", freshness: "0000-02-29T12:00:00Z"}
  - {id: "0004-02-29", freshness: "0004-02-29T12:00:00Z"}
  - {id: "0096-02-29", freshness: "0096-02-29T12:00:00Z"}
  - {id: "0104-02-29", freshness: "0104-02-29T12:00:00Z"}
  - {id: "0400-02-29", freshness: "0400-02-29T12:00:00Z"}
  - {id: "0800-02-29", freshness: "0800-02-29T12:00:00Z"}
  - {id: "1600-02-29", freshness: "1600-02-29T12:00:00Z"}
  - {id: "1968-02-29", freshness: "1968-02-29T12:00:00Z"}
  - {id: "1996-02-29", freshness: "1996-02-29T12:00:00Z"}
  - {id: "2000-02-29", freshness: "2000-02-29T12:00:00Z"}
  - {id: "2020-02-29", freshness: "2020-02-29T12:00:00Z"}
  - {id: "2400-02-29", freshness: "2400-02-29T12:00:00Z", then: future_freshness}
  - {id: "4000-02-29", freshness: "4000-02-29T12:00:00Z", then: future_freshness}
  - {id: "9996-02-29", freshness: "9996-02-29T12:00:00Z", then: future_freshness}
  - {id: "1582-10-10", freshness: "1582-10-10T12:00:00Z"}
  - {id: "0001-02-29", freshness: "0001-02-29T12:00:00Z", then: invalid_structure}
  - {id: "0002-02-29", freshness: "0002-02-29T12:00:00Z", then: invalid_structure}
  - {id: "0003-02-29", freshness: "0003-02-29T12:00:00Z", then: invalid_structure}
  - {id: "0100-02-29", freshness: "0100-02-29T12:00:00Z", then: invalid_structure}
  - {id: "0200-02-29", freshness: "0200-02-29T12:00:00Z", then: invalid_structure}
  - {id: "0300-02-29", freshness: "0300-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1000-02-29", freshness: "1000-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1500-02-29", freshness: "1500-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1700-02-29", freshness: "1700-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1800-02-29", freshness: "1800-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1900-02-29", freshness: "1900-02-29T12:00:00Z", then: invalid_structure}
  - {id: "1970-02-29", freshness: "1970-02-29T12:00:00Z", then: invalid_structure}
  - {id: "2022-02-29", freshness: "2022-02-29T12:00:00Z", then: invalid_structure}
  - {id: "2023-02-29", freshness: "2023-02-29T12:00:00Z", then: invalid_structure}
  - {id: "2100-02-29", freshness: "2100-02-29T12:00:00Z", then: invalid_structure}
  - {id: "2200-02-29", freshness: "2200-02-29T12:00:00Z", then: invalid_structure}
  - {id: "9999-02-29", freshness: "9999-02-29T12:00:00Z", then: invalid_structure}
  - {id: "2000-02-30", freshness: "2000-02-30T12:00:00Z", then: invalid_structure}
