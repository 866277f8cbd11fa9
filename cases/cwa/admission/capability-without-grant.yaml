title: No tool is admitted when $what
requirements: [R-15]
variations:
  absent: {what: "the snapshot has no grant", snapshot: {}}
  empty:
    what: "the allow-list is empty"
    snapshot: {capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: []}}
  unlisted-producer:
    what: "the grant names an unlisted producer"
    snapshot: {capabilities: {policy_producer: nobody, allow_list_version: v1, allowed_ids: [renew]}}
snapshot: $snapshot
items:
  - {id: renew, slot: governance.capabilities, then: capability_not_allowed}
