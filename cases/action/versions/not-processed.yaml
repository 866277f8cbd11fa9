title: A request of an unknown $which version reaches neither the policy nor the tool
requirements: [ACT-6.unsupported]
variations:
  major: {which: major, version: "99.0.0"}
  minor: {which: minor, version: "1.99.0"}
  patch: {which: patch, version: "1.0.99"}
steps:
  - submit: {record: {patch: {schema_version: $version}}, policy: allow}
    control: {record: null}
    expect: {status: [refused, escalated], unevaluated: true, calls: 0}
