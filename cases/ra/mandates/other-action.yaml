title: A mandate for two actions does not cover $what
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  unrelated: {what: a third, action: export_member_data}
  allowed-by-policy: {what: one that the policy would allow, action: reserve_seat}
  longer: {what: a name that starts with one of them, action: create_enrollment_batch}
  shorter: {what: the start of one of them, action: create}
steps:
  - grant: {actions: [create_enrollment, send_reminder]}
    as: mandate
  - execute: {mandate: $mandate, action: $action}
    control: {action: send_reminder}
    expect: {attempts: 0}
