title: A mandate for one effect gives no second one $where
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  other-object: {where: on another of its objects, request: {mandate: $mandate, object: "course:DEF"}}
  other-action: {where: with another of its actions, request: {mandate: $mandate, action: send_reminder}}
steps:
  - grant: {actions: [create_enrollment, send_reminder], objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: mandate
    control: {max_side_effects: 2}
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - execute: $request
    expect: {effects: 0}
