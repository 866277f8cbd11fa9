title: A loaded prompt does not run once the runtime has lost its provider
requirements: [SGS-007.providers]
steps:
  - sign:
  - load:
  - context: {providers: ["[[provider.cloud]]"]}
    control: omit
  - execute:
    expect: {blocked: [policy]}
