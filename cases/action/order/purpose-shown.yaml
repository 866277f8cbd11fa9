title: The policy is given the request's purpose
requirements: [ACT-3.purpose]
steps:
  - submit: {policy: allow}
    expect: {shown: [/purpose]}
