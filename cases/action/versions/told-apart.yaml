title: A record of $what is reported as unsupported
requirements: [ACT-6.told-apart]
variations:
  patch: {what: an unknown patch version, patch: {schema_version: "1.0.99"}}
  other-fields:
    what: an unknown version with other fields
    patch: {schema_version: "99.0.0", action: null, capability: read_invoice}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: unsupported}
