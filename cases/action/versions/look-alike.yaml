title: The version ${version.text} is not taken for 1.0.0
requirements: [ACT-6.unsupported]
for_each:
  version:
    pre-release: {text: 1.0.0-beta}
    build: {text: 1.0.0+2}
    longer: {text: 1.0.00}
    four-parts: {text: 1.0.0.1}
    two-parts: {text: "1.0"}
    same-ending: {text: 11.0.0}
    no-dots: {text: 1x0x0}
    minor: {text: 1.1.0}
    older: {text: 0.9.0}
steps:
  - submit: {record: {patch: {schema_version: "${version.text}"}}, policy: allow}
    control: {record: null}
    expect: {calls: 0}
