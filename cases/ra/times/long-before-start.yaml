title: A mandate has no effect ${span.what} before its start
requirements: [RA-8.not-before]
unusual_values: true
for_each: {span: durations}
steps:
  - grant: {not_before: "${span.seconds}", lifetime: 1300000000}
    as: mandate
    control: {not_before: null}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
