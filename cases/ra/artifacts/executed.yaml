title: A passage that the policy allows leaves R0 to R6, each with its metadata
requirements: [RA-5.metadata, RA-13.semantic-version, RA-9.1.context, RA-10.1.objects, RA-17.1, RA-17.18, RA-17.19]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R0, R1, R2, R3, R4, R5, R6]}
