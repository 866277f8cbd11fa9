title: A mandate has no effect before its start through ${holder.what}
requirements: [RA-8.not-before]
for_each:
  holder:
    binding: {what: a binding, steps: [{bind: {mandate: $mandate}, as: used}], used: $used}
    second-request: {what: a repeated request, steps: [{execute: {mandate: $mandate, key: a}, control: omit, expect: {attempts: 0}}], used: $mandate}
    child: {what: a child that has the same start, steps: [{delegate: {mandate: $mandate}, as: used}], used: $used}
steps:
  - grant: {not_before: 120}
    as: mandate
    control: {not_before: null}
  - ${holder.steps}
  - execute: {mandate: "${holder.used}", key: a}
    expect: {attempts: 0}
