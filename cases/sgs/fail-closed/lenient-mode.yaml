title: With the most lenient settings, a prompt $what still does not run
requirements: [SGS-F003]
variations:
  unsigned: {what: with no signature, edit: {front: {governance: {signature: null}}}}
  edited: {what: with an edited body, edit: {body: {replace: [Never, Always]}}}
steps:
  - configure: {setting: lenient}
  - sign:
  - edit: $edit
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
