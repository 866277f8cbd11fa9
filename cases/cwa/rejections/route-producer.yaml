title: "An invalid entry for a producer is rejected: $what"
requirements: [R-15, R-17]
variations:
  no-kind: {what: "no kind", set: {}, remove: [/route_policy/producers/archive/kind]}
  no-slots: {what: "no slots", set: {}, remove: [/route_policy/producers/archive/slots]}
  unknown-field: {what: "unknown field", set: {/route_policy/producers/archive/extra: 1}, remove: []}
  unknown-kind: {what: "unknown kind", set: {/route_policy/producers/archive/kind: search}, remove: []}
  empty-slots: {what: "empty slots", set: {/route_policy/producers/archive/slots: []}, remove: []}
  unknown-slot: {what: "unknown slot", set: {/route_policy/producers/archive/slots/-: attic}, remove: []}
  repeated-slot: {what: "repeated slot", set: {/route_policy/producers/archive/slots/-: evidence.knowledge}, remove: []}
  text-verified: {what: "text verified", set: {/route_policy/producers/archive/verified: "true"}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
