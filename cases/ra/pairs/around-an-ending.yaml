title: A passage ${state.what} stays within its authority if ${ending.what} ${order} ${event.what}
requirements: [RA-3.mandate, RA-8.toctou]
for_each:
  state: waiting-or-bound
  ending: endings
  order:
    before: {steps: ["${ending.steps}", "${event.steps}"]}
    after: {steps: ["${event.steps}", "${ending.steps}"]}
  event: events
steps:
  - ${state.steps}
  - ${order.steps}
  - ${state.finish}
  - ${event.probes}
