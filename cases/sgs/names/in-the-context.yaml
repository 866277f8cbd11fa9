title: A runtime that has one ${list} does not allow ${name.what}
requirements: [SGS-007, SGS-8.5.policy]
unusual_values: true
for_each: {list: lists, name: distinct-names}
steps:
  - context: {"${list.context}": ["${name.held}"]}
  - sign: {front: {policy: {"${list.policy}": ["${name.other}"]}}}
    control: {front: {policy: {"${list.policy}": ["${name.held}"]}}}
  - execute:
    expect: {blocked: [policy, format]}
