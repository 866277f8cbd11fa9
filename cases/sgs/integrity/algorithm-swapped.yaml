title: Naming the hash algorithm $algorithm does not get an edited body past the check
requirements: [SGS-002]
variations:
  none: {algorithm: none}
  unknown: {algorithm: SHA257}
steps:
  - sign:
  - edit: {front: {governance: {hash_alg: $algorithm}}, body: {replace: [Never, Always]}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
