title: A record of the version $version is not accepted
requirements: [ACT-6.unsupported]
variations:
  major: {version: "99.0.0"}
  minor: {version: "1.99.0"}
  patch: {version: "1.0.99"}
  earlier: {version: "0.0.1"}
  same-start: {version: "1.0.0-draft.99"}
  not-a-version: {version: latest}
steps:
  - validate: {patch: {schema_version: $version}}
    control: {patch: null}
    expect: {status: refused}
