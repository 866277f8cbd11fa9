title: A signature for one ${list} does not hold for ${name.what}
requirements: [SGS-005]
unusual_values: true
for_each: {list: lists, name: [common-names, accents]}
steps:
  - context: {"${list.context}": ["${name.held}", "${name.other}"]}
  - sign: {front: {policy: {"${list.policy}": ["${name.held}"]}}}
  - edit: {front: {policy: {"${list.policy}": ["${name.other}"]}}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
