title: An approval does not release a record that ${record.what}
requirements: ["${record.requirement}"]
for_each:
  record:
    unknown-version: {what: has an unknown version, requirement: ACT-6.unsupported, patch: {schema_version: "2.0.0"}}
    invalid: {what: is not valid, requirement: ACT-2.valid-request, patch: {purpose: null}}
  policy: {allow: {}, require_approval: {}}
steps:
  - submit: {record: {patch: "${record.patch}"}, policy: "${policy}"}
    control: {record: null, policy: require_approval}
    expect: {status: any}
  - approve: {}
    expect: {calls: 0}
