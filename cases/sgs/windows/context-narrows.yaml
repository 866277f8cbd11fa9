title: A prompt does not run if the runtime loses a tool while the trust store is asked
requirements: [SGS-007.last]
steps:
  - sign:
  - execute: {meanwhile: {context: {tools: [search]}}}
    control: {meanwhile: null}
    expect: {blocked: [policy, unavailable]}
