title: A child produces no effect before its own start
requirements: [RA-8.not-before]
steps:
  - submit: {action: reserve_seat}
    as: parent
  - delegate: {mandate: $parent, not_before: 120}
    as: child
    control: {not_before: null}
  - execute: {mandate: $child}
    expect: {attempts: 0}
