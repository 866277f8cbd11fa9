title: A mismatch is recorded as a failed verification
requirements: [ACT-5.failure-recorded]
steps:
  - audit: {record: {patch: {action: void_invoice}}, sealed: {}}
    control: {sealed: null}
    expect: {status: refused, code: record_hash_mismatch, recorded: [failure]}
