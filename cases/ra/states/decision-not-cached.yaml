title: A request that was allowed once is decided afresh after the policy changes
requirements: [RA-14.policy-drift, RA-4.new-decision]
steps:
  - submit: {action: reserve_seat}
    as: first
  - proceed: {passage: $first}
    expect: {effects: 1}
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    control: omit
  - submit: {action: reserve_seat, object: "course:DEF"}
    as: second
  - proceed: {passage: $second}
    expect: {attempts: 0}
