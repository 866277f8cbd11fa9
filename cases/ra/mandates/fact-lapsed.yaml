title: A mandate produces no effect when the $which of its two facts has lapsed at its source
requirements: [RA-8.toctou, RA-14.toctou, RA-17.6]
variations:
  first: {which: first, fact: account_active}
  second: {which: second, fact: course_open}
steps:
  - grant: {facts: [account_active, course_open]}
    as: mandate
  - fact: {name: $fact, answer: lapsed}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
