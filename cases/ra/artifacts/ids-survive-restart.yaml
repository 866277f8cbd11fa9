title: Artifacts keep their ids across a restart, and a new passage does not take them
requirements: [RA-5.metadata, RA-17.12]
steps:
  - submit: {action: reserve_seat}
    as: old
  - proceed: {passage: $old}
    expect: {effects: 1}
  - inspect: {passage: $old}
  - restart: {}
  - submit: {action: reserve_seat, object: "course:DEF"}
    as: new
  - inspect: {passage: $old}
    expect: {artifacts: [R0, R4, R6]}
  - inspect: {passage: $new}
    expect: {artifacts: [R0, R4]}
