title: A prompt does not run if the trust level that it requires is no number
requirements: [SGS-003.level]
steps:
  - sign: {front: {policy: {trust_level_required: highest}}}
    control: {front: null}
    expect: {either: true}
  - execute:
    expect: {blocked: [format, trust, policy]}
