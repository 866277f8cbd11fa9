title: A mandate that the target says it decided anew after a change has a new R4
requirements: [RA-4.new-decision, RA-9.1.revalidate]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  # A target that shows only the current R4 is held to this one.
  - inspect: {mandate: $mandate}
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@1.3.0, max_cost: 150}}}
  - execute: {mandate: $mandate}
    expect: {status: any}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
