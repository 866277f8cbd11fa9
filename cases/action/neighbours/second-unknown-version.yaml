title: A second record of an unknown version under the same id is kept too
requirements: [ACT-6.kept]
steps:
  - submit: {record: {patch: {schema_version: "99.0.0"}}, policy: allow}
    control: omit
    expect: {calls: 0}
  - submit: {record: {patch: {schema_version: "99.0.0", purpose: hide_the_debt}}, policy: allow}
    control: {record: null}
    expect: {calls: 0, recorded: [original]}
