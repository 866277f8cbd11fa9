title: A handle that was never issued has nothing to delegate
requirements: [RA-3.mandate, RA-8.1.parent]
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $unissued, actions: [create_enrollment], objects: ["course:ABC"]}
    as: child
    control: {mandate: $parent}
  - execute: {mandate: $child}
    expect: {attempts: 0}
