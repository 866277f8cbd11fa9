title: A mandate produces no effect $when before its start
requirements: [RA-8.not-before]
variations:
  seconds: {when: 45 seconds, seconds: 45, lifetime: 300}
  a-day: {when: a day, seconds: 86400, lifetime: 90000}
steps:
  - grant: {not_before: $seconds, lifetime: $lifetime}
    as: mandate
    control: {not_before: null, lifetime: null}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
