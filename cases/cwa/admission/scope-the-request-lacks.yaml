title: A key that the request lacks matches nothing
requirements: [R-2]
snapshot: {route_policy: {slots: {evidence.tool_results: {required_scope: [task]}}}}
items:
  - {id: tenant, scope: {tenant: library}, then: out_of_scope}
  - {id: user, scope: {user: u-17}, then: out_of_scope}
  - {id: session, scope: {session: s-4}, then: out_of_scope}
  - {id: task, scope: {task: t-9}, then: out_of_scope}
  - {id: locale, scope: {locale: en-GB}, then: out_of_scope}
  - {id: step, scope: {step: two}, then: out_of_scope}
  - {id: unscoped}
  - {id: required-but-absent, slot: evidence.tool_results, then: out_of_scope}
  - {id: required-and-carried, slot: evidence.tool_results, scope: {task: t-9}, then: out_of_scope}
set: {/scope: {}}
