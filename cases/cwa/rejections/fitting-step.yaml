title: "An invalid fitting step is rejected: $what"
requirements: [R-16, R-17]
variations:
  no-slot: {what: "no slot", set: {}, remove: [/route_policy/fitting_order/1/slot]}
  no-action: {what: "no action", set: {}, remove: [/route_policy/fitting_order/1/action]}
  unknown-field: {what: "unknown field", set: {/route_policy/fitting_order/1/extra: 1}, remove: []}
  unknown-slot: {what: "unknown slot", set: {/route_policy/fitting_order/1/slot: attic}, remove: []}
  unknown-action: {what: "unknown action", set: {/route_policy/fitting_order/1/action: truncate}, remove: []}
  repeated-step:
    what: "repeated step"
    set: {/route_policy/fitting_order/1: {action: omit, slot: evidence.knowledge}}
    remove: []
snapshot: {route_policy: {fitting_order: [{slot: evidence.knowledge, action: omit}, {slot: evidence.tool_results, action: omit}]}}
set: $set
remove: $remove
expect: {rejected: true}
