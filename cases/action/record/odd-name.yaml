title: A record with $what is invalid
requirements: [ACT-3.names]
variations:
  empty-action: {what: an empty action, patch: {action: ""}}
  empty-correlation-id: {what: an empty correlation_id, patch: {correlation: {correlation_id: ""}}}
  numeric-resource-id: {what: a number for resource.id, patch: {resource: {id: 417}}}
  numeric-parent: {what: a number for parent_event_id, patch: {correlation: {parent_event_id: 416}}}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: refused}
