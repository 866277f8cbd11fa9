title: A change to $what is a mismatch with the target's own digest too
requirements: [ACT-5.mismatch, ACT-5.complete]
variations:
  amount: {what: the amount, patch: {purpose: régler_la_dette, amount: {value: "9250.50"}}}
  accent: {what: an accent, patch: {purpose: règler_la_dette}}
steps:
  - digest: {base: full, patch: {purpose: régler_la_dette}}
    as: kept
  - verify: {record: {base: full, patch: $patch}, digest: $kept}
    control: {record: {base: full, patch: {purpose: régler_la_dette}}}
    expect: {status: refused, code: record_hash_mismatch}
