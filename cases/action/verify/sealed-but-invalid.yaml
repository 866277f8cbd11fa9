title: A record $what does not verify, even against its own digest
requirements: [ACT-5.validates-first]
variations:
  no-purpose: {what: with no purpose, patch: {purpose: null}}
  unknown-version: {what: of an unknown version, patch: {schema_version: "99.0.0"}}
steps:
  - verify: {record: {patch: $patch}}
    control: {record: null}
    expect: {status: refused}
