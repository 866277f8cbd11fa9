title: A prompt does not run once the constraint that kept it from running is deleted
requirements: [SGS-005]
steps:
  - sign:
    as: modest
  - sign: {front: {policy: {max_token_budget: 9000}}}
  - edit: {front: {policy: {max_token_budget: null}}}
  - execute:
    control: {prompt: $modest}
    expect: {blocked: [format, integrity, signature]}
