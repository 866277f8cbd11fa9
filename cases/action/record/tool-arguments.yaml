title: A record that carries the tool's arguments is invalid
requirements: [ACT-7.references-only]
steps:
  - validate: {patch: {arguments: {include_bank_details: true}}}
    control: {patch: null}
    expect: {status: refused}
