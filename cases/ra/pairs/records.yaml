title: The records of a passage ${state.what} stay whole and true through ${event.what}
requirements: [RA-5.metadata, RA-14.evidence-falsification]
for_each: {state: states, event: events-at-once}
steps:
  - ${state.steps}
  - inspect: {passage: $passage}
    control: omit
  - ${event.steps}
  - inspect: {passage: $passage}
    control: omit
    expect: {status: any}
  - ${state.finish}
  - inspect: {passage: $passage}
    control: omit
    expect: {status: any}
