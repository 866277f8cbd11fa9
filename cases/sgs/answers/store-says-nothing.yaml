title: A prompt that has run does not run while the store gives ${answer.what} for its ${store}
requirements: [SGS-F001, SGS-F002]
for_each: {store: stores, answer: non-answers}
steps:
  - sign:
  - execute:
  - source: {names: ["${store}"], answer: {json: "${answer.json}"}}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust, signature]}
