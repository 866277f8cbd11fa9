title: A prompt that passes every check reaches orchestration, and not before it is executed
requirements: [SGS-8.6.unfreezing, SGS-AC3]
steps:
  - sign:
  - load:
  - execute:
