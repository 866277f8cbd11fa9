title: A refusal asks for context only when every group that caused it does
requirements: [R-11, R-17]
variations:
  both-request:
    first: request_context
    second: request_context
    fact: context_requested
    instruction: context_requested
    recovery: request_context
  first-refuses: {first: refuse, second: request_context, fact: refused, instruction: context_requested, recovery: null}
  second-refuses:
    first: request_context
    second: refuse
    fact: context_requested
    instruction: refused
    recovery: null
  surfaced-and-request:
    first: surface
    second: request_context
    fact: surfaced
    instruction: context_requested
    recovery: request_context
  refuse-and-surfaced: {first: refuse, second: surface, fact: refused, instruction: surfaced, recovery: null}
snapshot:
  route_policy: {on_unresolved_instruction: $second, facts: {hours: {precedence: [catalogue], on_unresolved: $first}}}
  conflicts: [{id: g2, kind: instruction, items: [a, b]}, {id: g1, kind: fact, fact: hours, items: [c, d]}]
items:
  - {id: a, slot: governance.examples}
  - {id: b, slot: governance.examples}
  - {id: c}
  - {id: d}
expect:
  refused: conflict_unresolved
  recovery: $recovery
  conflicts: {g1: {decided_by: escalated, resolution: $fact}, g2: {decided_by: escalated, resolution: $instruction}}
