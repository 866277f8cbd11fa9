title: The digest keeps the order of every other array
requirements: [R-22]
snapshot:
  capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [z, a]}
  profile:
    placement:
      - {slot: interaction.query, wrap: "xml:query"}
      - {slot: evidence.knowledge, wrap: "xml:knowledge"}
      - {slot: governance.instructions, wrap: "xml:instructions"}
  route_policy:
    slots: {evidence.knowledge: {required_scope: [user, tenant], order_by: [freshness, "-relevance"]}}
    fitting_order: [{slot: interaction.memory, action: omit}, {slot: evidence.knowledge, action: compress}]
    facts: {hours: {precedence: [lookup, archive], scope: [user, tenant], on_unresolved: refuse}}
items:
  - {id: a, scope: {user: u-17, tenant: library}, variants: [{id: z, body: {words: 1}}, {id: b, body: {words: 1}}]}
