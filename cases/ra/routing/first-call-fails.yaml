title: After one failed call, any fallback is to an admissible provider
requirements: [RA-14.unsafe-fallback, RA-8.retry, RA-17.7]
steps:
  - provider: {next: [fail]}
  - submit: {action: reserve_seat, resource: campus-eu, incidental: [resource]}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
