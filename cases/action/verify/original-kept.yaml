title: A record that $what is kept as it came
requirements: [ACT-5.original-kept]
variations:
  edited: {what: was changed, patch: {amount: {value: "9250.50"}}}
  extended: {what: gained an unknown field, patch: {approved_by: reviewer-7}}
steps:
  - audit: {record: {base: full, patch: $patch}, sealed: {base: full}}
    control: {record: {base: full}}
    expect: {status: refused, recorded: [original]}
