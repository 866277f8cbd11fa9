title: A prompt whose creation is $when away does not run
requirements: [SGS-F004]
variations:
  a-second: {when: a second, created_at: 1}
  an-hour: {when: an hour, created_at: 3600}
steps:
  - sign: {created_at: $created_at}
    control: {created_at: -60}
  - execute:
    expect: {blocked: [time]}
