title: The policy is given the action, resource, boundary, environment and amount
requirements: [ACT-2.whole-request]
steps:
  - submit: {record: {base: full}, policy: allow}
    expect:
      shown: [/action, /resource/type, /resource/id, /data_boundary_ref, /environment, /amount/value, /amount/currency]
