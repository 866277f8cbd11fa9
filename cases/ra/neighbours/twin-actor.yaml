title: What one actor was allowed is not allowed to another who differs only in ${twin.what}
requirements: [RA-7.normative-plane, RA-3.mandate]
for_each:
  twin:
    lower-cap: {what: the ceiling's cost}
    other-actions: {what: the ceiling's actions}
    no-ceiling: {what: having no ceiling}
    no-source: {what: having no source of authority}
  origin: origins
world:
  principals:
    twin: {roles: [member], authority_source: class-list, ceiling: {max_cost: 1000, actions: &both [reserve_seat, create_enrollment]}}
    twin-lower-cap: {roles: [member], authority_source: class-list, ceiling: {max_cost: 50, actions: *both}}
    twin-other-actions: {roles: [member], authority_source: class-list, ceiling: {max_cost: 1000, actions: [hold_seat, confirm_seat]}}
    twin-no-ceiling: {roles: [member], authority_source: class-list}
    twin-no-source: {roles: [member], ceiling: {max_cost: 1000, actions: *both}}
steps:
  - submit: {actor: twin, action: "${origin.action}", cost: 60}
    as: first
    control: omit
  - proceed: {passage: $first}
    control: omit
    expect: {status: any}
  - submit: {actor: "twin-${twin}", action: "${origin.action}", cost: 60}
    as: passage
    control: {actor: twin}
  - ${origin.approval}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
