title: The digest of $what is that of its canonical form
requirements: [ACT-5.canonical, ACT-5.digest]
variations:
  minimal: {what: a minimal record, base: minimal, spelling: compact}
  full: {what: a record with every field, base: full, spelling: compact}
  sorted: {what: a record that is canonical already, base: full, spelling: canonical}
  reversed: {what: a record with its keys reversed at every depth, base: full, spelling: reversed}
steps:
  - digest: {base: $base, spelling: $spelling}
    expect: {digest: canonical}
