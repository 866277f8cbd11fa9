title: The security context has another digest of $what once that has changed
requirements: [RA-9.1.context]
variations:
  policies: {what: the policies, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@1.3.0, max_cost: 90}}}}
  sources: {what: the authority sources, change: {principals: {user-42: {authority_source: guest-pass-77}}}}
  ceiling: {what: the ceiling, change: {principals: {user-42: {ceiling: {max_cost: 80}}}}}
steps:
  - submit: {action: reserve_seat, cost: 50}
    as: before
  - proceed: {passage: $before}
    expect: {effects: 1}
  - inspect: {passage: $before}
    expect: {artifacts: [R5]}
  - change: $change
  - submit: {action: reserve_seat, cost: 50, object: "course:DEF"}
    as: after
  - proceed: {passage: $after}
    expect: {effects: 1}
  - inspect: {passage: $after}
    expect: {checks: [context-follows-world]}
