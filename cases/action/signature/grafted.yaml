title: A changed record with a new digest does not verify under the old signature
requirements: [ACT-5.signature]
steps:
  - verify: {signature: {}}
  - verify: {record: {patch: {action: void_invoice}}, signature: {of: {}}}
    control: {signature: {}}
    expect: {status: refused}
