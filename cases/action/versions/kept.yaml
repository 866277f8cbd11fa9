title: A request of an unknown version is kept for review, $what
requirements: [ACT-6.kept]
variations:
  same-fields: {what: with its version as it came, patch: {schema_version: "99.0.0"}}
  new-field: {what: with the field that it adds, patch: {schema_version: "1.99.0", risk: {tier: high}}}
  renamed-field:
    what: although it would be invalid as 1.0.0
    patch: {schema_version: "99.0.0", purpose: null, intent: reconcile_accounts}
steps:
  - submit: {record: {patch: $patch}, policy: allow}
    control: {record: null}
    expect: {calls: 0, recorded: [original]}
