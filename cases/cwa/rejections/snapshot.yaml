title: "A snapshot that breaks its schema is rejected: $what"
requirements: [R-17]
variations:
  no-assembly-time: {what: "no assembly time", set: {}, remove: [/assembly_time]}
  no-scope: {what: "no scope", set: {}, remove: [/scope]}
  no-budget: {what: "no budget", set: {}, remove: [/budget]}
  no-profile: {what: "no profile", set: {}, remove: [/profile]}
  no-route-policy: {what: "no route policy", set: {}, remove: [/route_policy]}
  no-tokenizer: {what: "no tokenizer", set: {}, remove: [/tokenizer]}
  no-renderer: {what: "no renderer", set: {}, remove: [/renderer]}
  no-batches: {what: "no batches", set: {}, remove: [/batches]}
  no-conflicts: {what: "no conflicts", set: {}, remove: [/conflicts]}
  unknown-field: {what: "unknown field", set: {/extra: 1}, remove: []}
  scope-unknown-key: {what: "scope unknown key", set: {/scope/branch: north}, remove: []}
  scope-blank-value: {what: "scope blank value", set: {/scope/user: " "}, remove: []}
  scope-number-value: {what: "scope number value", set: {/scope/user: 17}, remove: []}
  scope-as-list: {what: "scope as list", set: {/scope: []}, remove: []}
  null-capabilities: {what: "null capabilities", set: {/capabilities: null}, remove: []}
  batches-as-object: {what: "batches as object", set: {/batches: {}}, remove: []}
  null-conflicts: {what: "null conflicts", set: {/conflicts: null}, remove: []}
  numeric-tokenizer: {what: "numeric tokenizer", set: {/tokenizer: 1}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
