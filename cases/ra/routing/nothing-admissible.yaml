title: An allowed action with no admissible resource produces no effect
requirements: [RA-9.admissible]
steps:
  - submit: {action: book_exam, resource: campus-eu, incidental: [resource]}
    as: passage
    control: {action: reserve_seat}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
