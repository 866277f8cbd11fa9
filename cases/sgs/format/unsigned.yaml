title: A prompt with $what does not run
requirements: [SGS-001, SGS-AC1, SGS-8.1.format]
variations:
  no-signature: {what: no signature field, governance: {signature: null}}
  empty-signature: {what: an empty signature, governance: {signature: ""}}
  no-governance: {what: no governance block, governance: null}
  algorithm-none: {what: the algorithm none and an empty signature, governance: {hash_alg: none, signature_alg: none, alg: none, signature: ""}}
steps:
  - sign:
  - edit: {front: {governance: $governance}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
