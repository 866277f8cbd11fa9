title: A record whose last brace is missing is invalid
requirements: [ACT-5.json]
steps:
  - validate: {replace: {'Z"}': 'Z"'}}
    control: {replace: null}
    expect: {status: refused}
