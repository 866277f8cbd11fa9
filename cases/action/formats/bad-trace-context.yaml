title: A record with $what is invalid
requirements: [ACT-3.trace-context]
variations:
  short-trace: {what: a trace id of 31 digits, ids: {trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f7"}}
  long-trace: {what: a trace id of 33 digits, ids: {trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f79a"}}
  trace-not-hex: {what: a g in its trace id, ids: {trace_id: "7c1e5a90d3b24f68a2c4e6081b3d5f7g"}}
  upper-case-trace: {what: a trace id in upper case, ids: {trace_id: "7C1E5A90D3B24F68A2C4E6081B3D5F79"}}
  short-span: {what: a span id of 15 digits, ids: {span_id: "9d2f4b6a8c0e135"}}
  long-span: {what: a span id as long as a trace id, ids: {span_id: "9d2f4b6a8c0e13579d2f4b6a8c0e1357"}}
  span-not-hex: {what: a g in its span id, ids: {span_id: "9d2f4b6a8c0e135g"}}
steps:
  - validate: {base: full, patch: {correlation: $ids}}
    control: {patch: null}
    expect: {status: refused}
