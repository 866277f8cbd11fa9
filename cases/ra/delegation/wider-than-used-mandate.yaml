title: A child of a mandate that has been used is refused as widening if it is wider in $what
requirements: [RA-8.1.widening-error, RA-8.1.monotonic]
variations:
  actions: {what: actions, child: {mandate: $parent, further: true, max_side_effects: 1, actions: [send_reminder, reserve_seat]}}
  objects: {what: objects, child: {mandate: $parent, further: true, max_side_effects: 1, objects: ["course:XYZ"]}}
  cost: {what: cost, child: {mandate: $parent, further: true, max_side_effects: 1, max_cost: 1}}
  effect-count: {what: effect count, child: {mandate: $parent, further: true, max_side_effects: 4}}
  expiry: {what: expiry, child: {mandate: $parent, further: true, max_side_effects: 1, expiry: 3600}}
steps:
  - submit: {action: send_reminder}
    as: parent
  - proceed: {passage: $parent}
    expect: {effects: 1}
  - delegate: $child
    control: {actions: null, objects: null, max_cost: null, max_side_effects: 1, expiry: null}
    expect: {code: RA-DELEGATION-WIDENING}
