title: An expiry is held to the same grammar and calendar
requirements: [R-2, R-9]
items:
  - {id: no-such-day, expires: "2027-02-29T12:00:00Z", then: invalid_structure}
  - {id: leap-second, expires: "2027-06-30T23:59:60Z", then: invalid_structure}
  - {id: no-zone, expires: "2027-01-01T00:00:00", then: invalid_structure}
  - {id: date, expires: "2027-01-01", then: invalid_structure}
  - {id: empty, expires: "", then: invalid_structure}
  - {id: memory, slot: interaction.memory, expires: "2027-04-31T12:00:00Z", then: invalid_structure}
  - {id: leap-day, expires: "2028-02-29t00:00:00.5z"}
