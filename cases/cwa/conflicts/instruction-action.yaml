title: An escalated instruction group takes the route's action, which is to refuse unless it says otherwise
requirements: [R-11, R-17]
variations:
  default:
    action: null
    expect: {refused: conflict_unresolved, conflicts: {g: {decided_by: escalated, resolution: refused}}}
  refuse:
    action: refuse
    expect: {refused: conflict_unresolved, conflicts: {g: {decided_by: escalated, resolution: refused}}}
  request-context:
    action: request_context
    expect: {refused: conflict_unresolved, recovery: request_context, conflicts: {g: {decided_by: escalated, resolution: context_requested}}}
snapshot:
  route_policy: {on_unresolved_instruction: $action}
  conflicts: [{id: g, kind: instruction, items: [rule, a]}]
items:
  - {id: a, slot: governance.output_contract}
expect: $expect
