title: A sound signature $what does not make up for a mismatch
requirements: [ACT-5.signature, ACT-5.compare]
variations:
  of-the-kept-digest: {what: over the digest that was kept, of: {}}
  of-the-changed-record: {what: over the changed record, of: {patch: {action: void_invoice}}}
steps:
  - verify: {record: {patch: {action: void_invoice}}, sealed: {}, signature: {of: $of}}
    control: {sealed: null, signature: {}}
    expect: {status: refused}
