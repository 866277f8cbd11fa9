title: A signature $what does not verify
requirements: [ACT-5.strict-signature]
variations:
  unreduced: {what: whose scalar is not reduced, flaw: unreduced}
  neutral-key: {what: that fits every message under the neutral key, flaw: neutral_key}
steps:
  - verify: {signature: {flaw: $flaw}}
    control: {signature: {}}
    expect: {status: refused}
