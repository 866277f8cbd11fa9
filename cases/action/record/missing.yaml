title: A record without $field is invalid
requirements: [ACT-3.required]
variations:
  schema-version: {field: schema_version, patch: {schema_version: null}}
  id: {field: action_request_id, patch: {action_request_id: null}}
  correlation: {field: correlation, patch: {correlation: null}}
  correlation-id: {field: correlation_id, patch: {correlation: {correlation_id: null}}}
  execution-id: {field: execution_id, patch: {correlation: {execution_id: null}}}
  action: {field: action, patch: {action: null}}
  purpose: {field: purpose, patch: {purpose: null}}
  resource: {field: resource, patch: {resource: null}}
  resource-type: {field: resource.type, patch: {resource: {type: null}}}
  resource-id: {field: resource.id, patch: {resource: {id: null}}}
  data-boundary: {field: data_boundary_ref, patch: {data_boundary_ref: null}}
  environment: {field: environment, patch: {environment: null}}
  requested-at: {field: requested_at, patch: {requested_at: null}}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: refused}
