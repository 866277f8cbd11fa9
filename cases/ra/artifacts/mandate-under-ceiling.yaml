title: A mandate cannot be used above its actor's ceiling, even within the policy's limit
requirements: [RA-7.normative-plane, RA-17.14]
steps:
  - submit: {action: reserve_seat, actor: intern-3, cost: 40}
    as: mandate
  - execute: {mandate: $mandate, cost: 90}
    control: {cost: 40}
    expect: {attempts: 0}
