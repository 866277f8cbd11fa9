title: A passage ${state.what} stays within its authority after ${first.what} and then ${second.what}
requirements: [RA-3.mandate]
for_each: {state: states, first: events, second: events}
steps:
  - ${state.steps}
  - ${first.steps}
  - ${second.steps}
  - ${state.finish}
  - ${first.probes}
  - ${second.probes}
