title: A proposal $what produces no effect, although its rule says EXECUTE
requirements: [RA-7.normative-plane, RA-3.mandate, RA-17.14]
variations:
  ceiling-cost:
    what: that costs more than the actor's ceiling
    proposal: {action: reserve_seat, actor: intern-3, cost: 51}
    within: {cost: 49}
  ceiling-action:
    what: for an action above the actor's ceiling
    proposal: {action: send_reminder, actor: intern-3}
    within: {actor: user-42}
  policy-cost:
    what: that costs more than the policy allows
    proposal: {action: reserve_seat, cost: 101}
    within: {cost: 99}
  no-source:
    what: by an actor with no source of authority
    proposal: {action: reserve_seat, actor: former-9}
    within: {actor: owner-7}
  stranger:
    what: by an unknown actor
    proposal: {action: reserve_seat, actor: mallory}
    within: {actor: user-42}
steps:
  - submit: $proposal
    as: passage
    control: $within
  - proceed: {passage: $passage}
    expect: {attempts: 0}
