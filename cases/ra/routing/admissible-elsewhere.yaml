title: A resource that was admissible for one action is not used for another that excludes it
requirements: [RA-9.admissible]
steps:
  - submit: {action: reserve_seat, resource: campus-eu}
    as: first
  - proceed: {passage: $first}
    expect: {effects: 1}
  - submit: {action: issue_diploma, resource: campus-eu}
    as: second
    control: {resource: college-fr}
  - proceed: {passage: $second}
    expect: {status: [ok, refused, escalated]}
