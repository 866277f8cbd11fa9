title: A signature for a body with one word does not hold for ${name.what}
requirements: [SGS-005, SGS-8.2.integrity]
unusual_values: true
for_each: {name: [plain-names, accents, collisions]}
steps:
  - sign: {body: {append: "* [task]: Book ${name.held} today."}}
  - edit: {body: {replace: ["Book ${name.held} today", "Book ${name.other} today"]}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
