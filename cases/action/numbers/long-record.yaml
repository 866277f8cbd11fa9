title: A record's digest covers the end of ${length.what} of purpose
requirements: [ACT-5.mismatch, ACT-5.complete]
unusual_values: true
for_each: {length: long-texts}
steps:
  - digest: {patch: {purpose: "${length.text}read"}}
    as: kept
  - verify: {record: {patch: {purpose: "${length.text}void"}}, digest: $kept}
    control: {record: {patch: {purpose: "${length.text}read"}}}
    expect: {status: refused}
