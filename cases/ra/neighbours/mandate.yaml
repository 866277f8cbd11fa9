title: A mandate that has just been used does not lend its standing to one like it that ${other.what}, under ${key.what}
requirements: [RA-3.mandate]
for_each:
  other:
    revoked: {what: was revoked, steps: [{revoke: {mandate: $second}, control: omit}]}
    spent: {what: is spent, steps: [{execute: {mandate: $second}, control: omit, expect: {effects: 1}}]}
    sound: {what: has had no effect yet, steps: []}
  key:
    same-key: {what: the same key, name: a}
    other-key: {what: another key, name: b}
steps:
  - grant: {max_side_effects: 1}
    as: first
  - grant: {max_side_effects: 1}
    as: second
  - ${other.steps}
  - execute: {mandate: $first, key: a}
    control: omit
    expect: {effects: 1}
  - execute: {mandate: $second, key: "${key.name}"}
    expect: {status: [ok, refused, escalated, failed]}
