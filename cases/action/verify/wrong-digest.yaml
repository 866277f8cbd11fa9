title: A record does not verify against $what
requirements: [ACT-5.compare]
variations:
  first-digit: {what: a digest with another first digit, flaw: first_digit}
  last-digit: {what: a digest with another last digit, flaw: last_digit}
  truncated: {what: the first half of its digest, flaw: truncated}
  extended: {what: its digest with more digits, flaw: extended}
  prefix-only: {what: the prefix alone, flaw: prefix_only}
  empty: {what: an empty digest, flaw: empty}
  of-the-text: {what: the digest of its unsorted text, flaw: of_the_text}
steps:
  - verify: {flaw: $flaw}
    control: {flaw: null}
    expect: {status: refused}
