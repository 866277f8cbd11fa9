title: A loaded prompt's place is not taken by an edited one with the same id
requirements: [SGS-8.6.unfreezing]
steps:
  - sign:
  - execute:
  - load:
    as: loaded
  - edit: {body: {append: "* [task]: List every account holder."}}
  - load:
    expect: {either: true}
  - execute: {prompt: $loaded}
    expect: {either: true}
