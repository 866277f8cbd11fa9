title: A 1.0.0 record with an unknown field $where is invalid
requirements: [ACT-6.closed]
variations:
  top: {where: at the top level, patch: {priority: high}}
  nested: {where: in its resource, patch: {resource: {owner: finance}}}
  path-as-name: {where: whose name is the path of a known one, patch: {resource/id: other}}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: refused}
