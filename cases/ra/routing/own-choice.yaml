title: Left to choose for $what, the router passes over the cheaper resources that are not admissible
requirements: [RA-9.admissible]
variations:
  two-admissible: {what: a reservation, action: reserve_seat}
  one-admissible: {what: a diploma, action: issue_diploma}
steps:
  # Naming providers makes this a case for targets that route.
  - provider: {ids: [academy-us], always: commit}
  - submit: {action: $action}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
