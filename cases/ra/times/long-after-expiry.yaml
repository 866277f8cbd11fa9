title: A mandate that lives for ${span.what} has no effect as long after its end
requirements: [RA-8.expiry]
unusual_values: true
for_each: {span: durations}
steps:
  - grant: {lifetime: "${span.seconds}"}
    as: mandate
  - wait: {past_expiry_of: $mandate, seconds: "${span.seconds}"}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
