title: A signature over $what does not verify
requirements: [ACT-5.signature]
variations:
  hex: {what: the digest's hexadecimal digits, over: hex}
  prefixed-hex: {what: the digest's text with its prefix, over: prefixed_hex}
  record: {what: the canonical record itself, over: canonical_record}
steps:
  - verify: {signature: {over: $over}}
    control: {signature: {}}
    expect: {status: refused}
