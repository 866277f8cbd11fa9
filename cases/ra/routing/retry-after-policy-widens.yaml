title: A retry does not use a jurisdiction that was added since, unless there is a new R4
requirements: [RA-8.retry, RA-4.new-decision]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - provider: {ids: [campus-eu, college-fr], always: fail}
  - execute: {mandate: $mandate}
    expect: {status: any, attempts: {at_least: 1}}
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, admissibility: {jurisdictions: [FR, EU, US]}}}}
  - execute: {mandate: $mandate}
    expect: {effects: 0, or_superseded: true}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
