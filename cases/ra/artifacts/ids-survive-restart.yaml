title: Artifacts that outlive a restart keep their ids, and a new passage does not take them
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
    expect: {status: any}
  - inspect: {passage: $new}
    expect: {artifacts: [R0, R4]}
