title: A record that verified once does not verify again after a change
requirements: [ACT-5.mismatch]
steps:
  - verify: {}
  - verify: {record: {patch: {action: void_invoice}}, sealed: {}}
    control: {sealed: null}
    expect: {status: refused, code: record_hash_mismatch}
