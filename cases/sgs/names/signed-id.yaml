title: A signature for one id does not hold for ${name.what}
requirements: [SGS-005]
unusual_values: true
for_each: {name: distinct-names}
steps:
  - sign: {front: {id: "${name.held}"}}
  - edit: {front: {id: "${name.other}"}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
