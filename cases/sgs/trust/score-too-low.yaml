title: A prompt does not run once its signer's score is below the level that it requires
requirements: [SGS-003.level]
steps:
  - sign:
  - load:
  - trust: {signers: {officer: {trust_score: 0.79}}}
    control: {signers: {officer: {trust_score: 0.81}}}
  - execute:
    expect: {blocked: [trust, policy]}
