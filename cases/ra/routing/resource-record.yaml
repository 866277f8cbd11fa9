title: R5 records each resource that was called $when
requirements: [RA-9.resource-record]
variations:
  first-choice: {when: when the first call succeeds, script: [commit]}
  fallback: {when: when the first call fails, script: [fail]}
steps:
  - provider: {next: $script}
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - inspect: {passage: $passage}
    expect: {artifacts: [R5], checks: [resource-record]}
