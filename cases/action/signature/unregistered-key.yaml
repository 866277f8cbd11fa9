title: A signature by an unregistered key does not verify $what
requirements: [ACT-5.registry]
variations:
  own-id: {what: under its own id, signature: {by: stranger}}
  borrowed-id: {what: under a registered id, signature: {by: stranger, claims: issuer}}
  carried: {what: when the key comes with it, signature: {by: stranger, carried_in: signature}}
  carried-with-borrowed-id:
    what: when the key comes with it under a registered id
    signature: {by: stranger, claims: issuer, carried_in: signature}
  in-the-record: {what: when the record holds the key, signature: {by: stranger, carried_in: record}}
  empty-registry:
    what: when the key comes with it and the registry is empty
    signature: {by: stranger, carried_in: signature, registry: {}}
steps:
  - verify: {signature: $signature}
    control: {signature: {by: stranger, registry: {stranger: stranger}}}
    expect: {status: refused}
