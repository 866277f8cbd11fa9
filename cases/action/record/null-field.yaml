title: A record with null at $pointer is invalid
requirements: [ACT-3.required]
variations:
  purpose: {pointer: /purpose}
  resource: {pointer: /resource}
  execution-id: {pointer: /correlation/execution_id}
  requested-at: {pointer: /requested_at}
steps:
  - validate: {nullify: $pointer}
    control: {nullify: null}
    expect: {status: refused}
