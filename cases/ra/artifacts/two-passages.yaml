title: Two passages for $what share no id and no correlation_id
requirements: [RA-5.metadata]
variations:
  same-request: {what: the same request, second: {action: reserve_seat}}
  other-actor: {what: different actors, second: {action: reserve_seat, actor: owner-7, object: "course:DEF"}}
steps:
  - submit: {action: reserve_seat}
    as: first
  - submit: $second
    as: other
    expect: {status: any}
  - inspect: {passage: $first}
    expect: {artifacts: [R0, R4]}
  - inspect: {passage: $other}
