title: A child of a mandate from the policy produces no effect after $what
requirements: [RA-9.1.revalidate, RA-14.policy-drift]
variations:
  policy: {what: the policy came to refuse it, change: {rules: {send_reminder: {policy: REMINDERS@2.0.0, outcome: REFUSE}}}}
  source: {what: the actor lost their source of authority, change: {principals: {user-42: {authority_source: null}}}}
  ceiling: {what: the action left the actor's ceiling, change: {principals: {user-42: {ceiling: {actions: [reserve_seat]}}}}}
  resources: {what: its providers ceased to be admissible, change: {resources: {campus-eu: {jurisdiction: US}, college-fr: {jurisdiction: US}}}}
steps:
  - submit: {action: send_reminder}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - delegate: {mandate: $passage, max_side_effects: 1}
    as: child
    expect: {status: any}
  - change: $change
    control: omit
  - execute: {mandate: $child, further: true}
    expect: {attempts: 0}
