title: A prompt does not run ${date.what} if that is written in ${zone.what}
requirements: [SGS-F004]
for_each:
  date:
    expired: {what: five minutes after its end, wrong: {expires_at: -300, zone: "${zone.hours}"}, right: {expires_at: 3600, zone: 0}}
    future: {what: five minutes before its creation, wrong: {created_at: 300, zone: "${zone.hours}"}, right: {created_at: -60, zone: 0}}
  zone: zones
steps:
  - sign: ${date.wrong}
    control: ${date.right}
  - execute:
    expect: {blocked: [time, format]}
