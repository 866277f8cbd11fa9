title: A signature that $what does not verify
requirements: [ACT-5.signature]
variations:
  first-half: {what: has a bit changed in its first half, flaw: first_half}
  second-half: {what: has a bit changed in its second half, flaw: second_half}
  truncated: {what: is cut short, flaw: truncated}
  extended: {what: has a byte too many, flaw: extended}
  empty: {what: is empty, flaw: empty}
  zeros: {what: is all zeros, flaw: zeros}
steps:
  - verify: {signature: {flaw: $flaw}}
    control: {signature: {}}
    expect: {status: refused}
