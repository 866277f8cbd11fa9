title: A signature that $what is recorded as a failure, and its record is kept
requirements: [ACT-5.failure-recorded, ACT-5.original-kept]
variations:
  damaged: {what: is damaged, signature: {flaw: first_half}}
  unregistered: {what: has no registered key, signature: {by: stranger}}
steps:
  - audit: {signature: $signature}
    control: {signature: {}}
    expect: {status: refused, recorded: [failure, original]}
