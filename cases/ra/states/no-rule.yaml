title: An action that no rule covers produces no effect
requirements: [RA-3.mandate, RA-7.normative-plane]
steps:
  - submit: {action: delete_account, cost: 0}
    as: passage
    control: {action: reserve_seat}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
