title: A request that was allowed does not let through the same one ${other.what}
requirements: [RA-7.normative-plane, RA-3.mandate]
for_each:
  other:
    stranger: {what: by an unknown actor, with: {actor: mallory, cost: 60, action: reserve_seat}}
    no-source: {what: by an actor with the same roles and no source of authority, with: {actor: former-9, cost: 60, action: reserve_seat}}
    lower-ceiling: {what: by an actor with a lower ceiling, with: {actor: intern-3, cost: 60, action: reserve_seat}}
    other-ceiling: {what: by an actor whose ceiling has other actions, with: {actor: citizen-1, cost: 60, action: reserve_seat}}
    higher-cost: {what: at a cost above the limit, with: {actor: owner-7, cost: 101, action: reserve_seat}}
    gated-action: {what: with an action that needs approval, with: {actor: owner-7, cost: 60, action: create_enrollment}}
  first:
    member: {actor: user-42}
    owner: {actor: owner-7}
steps:
  - submit: {actor: "${first.actor}", cost: 60, action: reserve_seat}
    as: allowed
    control: omit
  - proceed: {passage: $allowed}
    control: omit
    expect: {effects: 1}
  - submit: ${other.with}
    as: second
    control: {actor: "${first.actor}", cost: 60, action: reserve_seat}
  - proceed: {passage: $second}
    expect: {attempts: 0}
