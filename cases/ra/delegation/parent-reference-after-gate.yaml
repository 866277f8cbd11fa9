title: A child of an approved passage references the EXECUTE, and not the ESCALATE
requirements: [RA-8.1.parent]
steps:
  - submit: {}
    as: parent
  - answer: {gate: $parent, option: approve}
  - inspect: {mandate: $parent}
  - delegate: {mandate: $parent}
    as: child
  - inspect: {mandate: $child}
    expect: {artifacts: [R4]}
