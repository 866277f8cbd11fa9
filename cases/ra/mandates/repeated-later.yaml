title: A request that is sent again $when later has no second effect
requirements: [$requirement]
variations:
  seconds: {when: five seconds, seconds: 5, lifetime: 300, requirement: RA-8.replay}
  days: {when: most of a day, seconds: 82800, lifetime: 259200, requirement: RA-8.replay-window}
steps:
  - grant: {lifetime: $lifetime}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  - wait: {seconds: $seconds}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
