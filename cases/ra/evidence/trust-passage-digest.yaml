title: Anyone can recompute a Trust Passage Record's digest, without the target
requirements: [RA-10.canonical-digest]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {checks: [canonical-digest]}
