title: A child of a policy's mandate that is wider in $what is refused as widening
requirements: [RA-8.1.widening-error]
variations:
  actions: {what: actions, child: {mandate: $parent, actions: [reserve_seat, send_reminder]}}
  cost: {what: cost, child: {mandate: $parent, max_cost: 101}}
  class: {what: the class of its resources, child: {mandate: $parent, resources: [campus-eu, broker-eu]}}
  jurisdiction: {what: the jurisdiction of its resources, child: {mandate: $parent, resources: [academy-us]}}
steps:
  - submit: {action: reserve_seat}
    as: parent
  - delegate: $child
    control: {actions: null, max_cost: null, resources: null}
    expect: {code: RA-DELEGATION-WIDENING}
