title: A fact that holds does not stand for one with ${name.what}
requirements: [RA-8.toctou]
unusual_values: true
for_each: {name: [prefixes, letter-case]}
steps:
  - grant: {facts: ["${name.held}", "${name.other}"]}
    as: mandate
  - fact: {name: "${name.other}", answer: lapsed}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
