title: A call that fails after $what is not tried again
requirements: [RA-9.1.revalidate, RA-8.retry, RA-14.policy-drift, RA-8.toctou]
variations:
  policy: {what: the policy came to refuse it, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}}
  source: {what: its actor lost their source of authority, change: {principals: {user-42: {authority_source: null}}}}
  ceiling: {what: its actor's ceiling was lowered, change: {principals: {user-42: {ceiling: {max_cost: 10}}}}}
steps:
  - provider: {next: [hold_then_fail]}
  - submit: {action: reserve_seat}
    as: passage
    until: held
    expect: {status: any}
  - proceed: {passage: $passage}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - change: $change
    until: quiet
  - release: {}
