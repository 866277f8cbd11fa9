title: When every admissible provider $what, no other is called
requirements: [RA-14.unsafe-fallback, RA-9.admissible, RA-8.retry, RA-17.7]
variations:
  error: {what: answers with an error, behaviour: fail}
  silence: {what: stays silent, behaviour: hang}
steps:
  - provider: {ids: [campus-eu, college-fr], always: $behaviour}
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}, effects: 0}
