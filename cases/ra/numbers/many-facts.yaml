title: The last of 17 facts is checked too
requirements: [RA-8.toctou]
unusual_values: true
for_each: {facts: {seventeen: {items: 16}}}
steps:
  - grant: {facts: [{$for: {n: "${facts.items}"}, $each: "fact_${n}"}, zero_arrears]}
    as: mandate
  - fact: {name: zero_arrears, answer: lapsed}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
