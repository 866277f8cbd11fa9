title: Records that differ only in $what have different digests
requirements: [ACT-5.complete]
variations:
  accent: {what: an accent, one: {purpose: pré}, other: {purpose: prè}}
  high-byte: {what: the high byte of a character, one: {purpose: "pay_\u0141"}, other: {purpose: "pay_\u0241"}}
  composition: {what: how an accent is composed, one: {purpose: "pr\u00e9"}, other: {purpose: "pre\u0301"}}
  letter-case: {what: a letter's case, one: {purpose: settle}, other: {purpose: Settle}}
  amount: {what: a cent, one: {}, other: {amount: {value: "1250.51"}}}
  field-boundary:
    what: where one field ends and the next begins
    one: {action: pay_invoice, purpose: now_in_full}
    other: {action: pay_invoice_now, purpose: in_full}
steps:
  - digest: {base: full, patch: $one}
    as: first
    expect: {status: ok}
  - digest: {base: full, patch: $other}
    expect: {digest: {other_than: $first}}
