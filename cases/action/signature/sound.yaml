title: A signature over the digest's 32 bytes verifies $what
requirements: [ACT-5.signature]
variations:
  minimal: {what: for a minimal record, record: {}, by: issuer}
  saved-again: {what: for a record that was saved in another order, record: {base: full, spelling: reversed}, by: issuer}
  second-key: {what: under another key of the registry, record: {}, by: colleague}
steps:
  - verify: {record: $record, signature: {by: $by}}
    expect: {status: ok}
