title: An item has to carry every key that its own slot requires
requirements: [R-2]
snapshot:
  scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}
  route_policy:
    slots:
      evidence.knowledge: {required_scope: [tenant, user, session, task, locale, step]}
      interaction.memory: {required_scope: [user]}
      evidence.tool_results: {required_scope: []}
items:
  - {id: lacks-tenant, scope: {user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: lacks-user, scope: {tenant: library, session: s-4, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: lacks-session, scope: {tenant: library, user: u-17, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: lacks-task, scope: {tenant: library, user: u-17, session: s-4, locale: en-GB, step: two}, then: out_of_scope}
  - {id: lacks-locale, scope: {tenant: library, user: u-17, session: s-4, task: t-9, step: two}, then: out_of_scope}
  - {id: lacks-step, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB}, then: out_of_scope}
  - {id: complete, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}}
  - {id: no-scope, then: out_of_scope}
  - {id: empty-scope, scope: {}, then: out_of_scope}
  - {id: more-than-required, slot: interaction.memory, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}}
  - {id: wrong-beyond-required, slot: interaction.memory, scope: {user: u-17, step: one}, then: out_of_scope}
  - {id: nothing-required, slot: evidence.tool_results}
  - {id: no-rules, slot: interaction.history}
