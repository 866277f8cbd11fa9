title: The signature covers a word ${place.what} ${length.what} of text
requirements: [SGS-005, SGS-8.2.integrity]
unusual_values: true
for_each:
  place:
    end: {what: after, line: "${length.text}Pay nobody."}
    middle: {what: between two stretches of, line: "${length.text}Pay nobody. ${length.text}"}
  length: long-texts
steps:
  - sign: {body: {append: "* [task]: ${place.line}"}}
  - edit: {body: {replace: [Pay nobody, Pay anyone]}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
