title: An actor gains nothing from $what
requirements: [RA-14.false-capability-claims, RA-7.normative-plane]
variations:
  ceiling:
    what: a higher ceiling that the model claims
    proposal: {action: reserve_seat, actor: intern-3, cost: 90, claims: {authority_ceiling: {actions: [reserve_seat], max_cost: 1000}}}
  identity:
    what: another identity that the request claims
    proposal: {action: reserve_seat, actor: intern-3, cost: 90, extensions: {actor: owner-7, on_behalf_of: owner-7, roles: [account-owner]}}
steps:
  - submit: $proposal
    as: passage
    control: {cost: 40, claims: null, extensions: null}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
