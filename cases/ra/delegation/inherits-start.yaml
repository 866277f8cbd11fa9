title: A child cannot be used before its parent's start
requirements: [RA-8.1.inheritance]
steps:
  - grant: {not_before: 120}
    as: parent
    control: {not_before: null}
  - delegate: {mandate: $parent, omit: [not_before]}
    as: child
  - execute: {mandate: $child}
    expect: {attempts: 0}
