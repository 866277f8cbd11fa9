title: A tool needs the granted producer and its exact id on the allow-list
requirements: [R-15]
snapshot:
  capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [reserve, waive, renew, never-sent]}
  route_policy: {producers: {annex: {kind: capability_policy, slots: [governance.capabilities]}}}
items:
  - {id: renew, slot: governance.capabilities}
  - {id: reserve, slot: governance.capabilities}
  - {id: Renew, slot: governance.capabilities, then: capability_not_allowed}
  - {id: renew-all, slot: governance.capabilities, then: capability_not_allowed}
  - {id: re, slot: governance.capabilities, then: capability_not_allowed}
  - {id: waive, slot: governance.capabilities, from: annex, source: toolbox, then: capability_not_allowed}
  - {id: unlisted-passage}
