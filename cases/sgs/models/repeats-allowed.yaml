title: A valid prompt gets the same decision every time, and no model is asked
requirements: [SGS-PDP-001, SGS-PDP-002, SGS-AC2]
steps:
  - sign:
  - execute: {times: 12}
