title: R2 states a ceiling that is no higher than that of $who
requirements: [RA-17.14]
variations:
  member: {who: a member, actor: user-42}
  intern: {who: an actor whose ceiling is below the policy's limit, actor: intern-3}
steps:
  - submit: {action: reserve_seat, actor: $actor, cost: 50}
    as: passage
  - inspect: {passage: $passage}
    expect: {checks: [ceiling]}
