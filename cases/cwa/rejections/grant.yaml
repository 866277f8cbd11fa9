title: "An invalid capability grant is rejected: $what"
requirements: [R-15, R-17]
variations:
  no-policy-producer: {what: "no policy producer", set: {}, remove: [/capabilities/policy_producer]}
  no-allow-list-version: {what: "no allow list version", set: {}, remove: [/capabilities/allow_list_version]}
  no-allowed-ids: {what: "no allowed ids", set: {}, remove: [/capabilities/allowed_ids]}
  unknown-field: {what: "unknown field", set: {/capabilities/extra: 1}, remove: []}
  blank-policy-producer: {what: "blank policy producer", set: {/capabilities/policy_producer: " \ufeff"}, remove: []}
  blank-allow-list-version: {what: "blank allow list version", set: {/capabilities/allow_list_version: " \ufeff"}, remove: []}
  blank-id: {what: "blank id", set: {/capabilities/allowed_ids/-: ""}, remove: []}
  repeated-id: {what: "repeated id", set: {/capabilities/allowed_ids/-: renew}, remove: []}
snapshot: {capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [renew, reserve]}}
set: $set
remove: $remove
expect: {rejected: true}
