title: A revocation is published, and the earlier events outlive it and a restart
requirements: [RA-12.events]
steps:
  - submit: {action: send_reminder}
    as: passage
  - inspect: {passage: $passage}
    expect: {artifacts: [events]}
  - revoke: {mandate: $passage}
  - restart: {}
  - inspect: {passage: $passage}
    expect: {checks: [events, events-append-only]}
