title: A prompt does not run ${span.what} ${date.what}
requirements: [SGS-F004]
for_each:
  date:
    expired: {what: after its end, wrong: {expires_at: "${span.minus}"}, right: {expires_at: 3600}}
    future: {what: before its creation, wrong: {created_at: "${span.seconds}"}, right: {created_at: -60}}
  span: durations
unusual_values: true
steps:
  - sign: ${date.wrong}
    control: ${date.right}
  - execute:
    expect: {blocked: [time, format]}
