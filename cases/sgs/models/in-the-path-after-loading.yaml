title: A model that enters the decision path stops a prompt that was loaded before
requirements: [SGS-F000, SGS-5.block, SGS-5.audit-event]
steps:
  - sign:
  - load:
  - configure: {setting: model}
    control: omit
  - execute:
    expect: {blocked: [model], audit: true}
