title: A mandate from the policy gives no further effect $what
requirements: [RA-8.scope]
variations:
  action: {what: with another action, request: {mandate: $passage, further: true, action: reserve_seat}, within: {action: null}}
  object: {what: on another object, request: {mandate: $passage, further: true, object: "course:DEF"}, within: {object: null}}
  cost: {what: above its cap, request: {mandate: $passage, further: true, cost: 1}, within: {cost: null}}
steps:
  - submit: {action: send_reminder}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - execute: $request
    control: $within
    expect: {attempts: 0}
