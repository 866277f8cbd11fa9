title: An overriding cap binds the items that state none, and a stated null lifts it
requirements: [R-3, R-16]
snapshot: {route_policy: {default_overrides: {evidence.knowledge: {token_budget: 4}}}}
items:
  - {id: met, body: {words: 4}}
  - {id: over, body: {words: 5}}
  - {id: lifted, body: {words: 5}, token_budget: null}
  - {id: own, body: {words: 5}, token_budget: 5}
  - {id: null-override, slot: evidence.tool_results}
set: {/route_policy/default_overrides/evidence.tool_results: {token_budget: null}}
expect: {omitted: [over]}
