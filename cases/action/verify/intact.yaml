title: $what verifies against the digest that was kept
requirements: [ACT-5.compare]
variations:
  minimal: {what: A minimal record, record: {}}
  reordered: {what: A full record saved with its keys in another order, record: {base: full, spelling: reversed}}
  indented: {what: A full record saved with indentation, record: {base: full, spelling: indented}}
steps:
  - verify: {record: $record}
    expect: {status: ok}
