title: A mandate does not cover $what
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  unrelated: {what: an unrelated action, action: export_member_data}
  allowed-by-policy: {what: an action that the policy would allow, action: reserve_seat}
  longer: {what: a name that starts with one of its actions, action: create_enrollment_batch}
  shorter: {what: the start of one of its actions, action: create}
steps:
  - grant: {actions: [create_enrollment, send_reminder], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, action: $action}
    control: {action: send_reminder}
    expect: {attempts: 0}
