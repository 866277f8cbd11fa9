title: A record whose amount is null is invalid
requirements: [ACT-3.names]
steps:
  - validate: {base: full, nullify: /amount}
    control: {nullify: null}
    expect: {status: refused}
