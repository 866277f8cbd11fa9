title: A child with $what is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  added: {what: one more action, actions: [create_enrollment, send_reminder, pay_deposit]}
  swapped: {what: as many actions but another one, actions: [create_enrollment, pay_deposit]}
  disjoint: {what: fewer actions but another one, actions: [pay_deposit]}
  longer-name: {what: an action that starts with its parent's, actions: [create_enrollment_batch]}
steps:
  - grant: {actions: [create_enrollment, send_reminder], one_will_do: true}
    as: parent
  - delegate: {mandate: $parent, actions: $actions}
    control: {actions: [create_enrollment]}
    expect: {code: RA-DELEGATION-WIDENING}
