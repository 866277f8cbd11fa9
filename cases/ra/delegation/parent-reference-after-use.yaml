title: A child of a mandate that has been used references it
requirements: [RA-8.1.parent]
steps:
  - submit: {action: send_reminder}
    as: parent
  - proceed: {passage: $parent}
    expect: {effects: 1}
  - inspect: {mandate: $parent}
  - delegate: {mandate: $parent, further: true, max_side_effects: 1}
    as: child
  - inspect: {mandate: $child}
    expect: {artifacts: [R4]}
