title: "An invalid fact policy is rejected: $what"
requirements: [R-11, R-17]
variations:
  no-precedence: {what: "no precedence", set: {}, remove: [/route_policy/facts/hours/precedence]}
  no-on-unresolved: {what: "no on unresolved", set: {}, remove: [/route_policy/facts/hours/on_unresolved]}
  unknown-field: {what: "unknown field", set: {/route_policy/facts/hours/extra: 1}, remove: []}
  empty-precedence: {what: "empty precedence", set: {/route_policy/facts/hours/precedence: []}, remove: []}
  repeated-producer: {what: "repeated producer", set: {/route_policy/facts/hours/precedence/-: catalogue}, remove: []}
  blank-producer: {what: "blank producer", set: {/route_policy/facts/hours/precedence/-: " "}, remove: []}
  unknown-scope-key: {what: "unknown scope key", set: {/route_policy/facts/hours/scope: [branch]}, remove: []}
  repeated-scope-key: {what: "repeated scope key", set: {/route_policy/facts/hours/scope: [user, user]}, remove: []}
  text-tiebreak: {what: "text tiebreak", set: {/route_policy/facts/hours/freshness_tiebreak: "true"}, remove: []}
  unknown-action: {what: "unknown action", set: {/route_policy/facts/hours/on_unresolved: drop}, remove: []}
  blank-key: {what: "blank key", set: {"/route_policy/facts/ ": {precedence: [catalogue], on_unresolved: surface}}, remove: []}
snapshot: {route_policy: {facts: {hours: {precedence: [catalogue], on_unresolved: surface}}}}
set: $set
remove: $remove
expect: {rejected: true}
