title: A $which id of zeros alone is invalid, and one with a single other digit is not
requirements: [ACT-3.zero-ids]
variations:
  trace:
    which: trace
    zeros: {trace_id: "00000000000000000000000000000000"}
    nearly: {trace_id: "00000000000000000000000000000001"}
  span:
    which: span
    zeros: {span_id: "0000000000000000"}
    nearly: {span_id: "1000000000000000"}
steps:
  - validate: {base: full, patch: {correlation: $nearly}}
    expect: {status: ok}
  - validate: {base: full, patch: {correlation: $zeros}}
    control: {patch: null}
    expect: {status: refused}
