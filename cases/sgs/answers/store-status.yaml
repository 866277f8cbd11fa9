title: A prompt that has run does not run while the store answers ${answer.status} about ${store}
requirements: [SGS-F005, SGS-F002]
for_each: {store: stores, answer: [statuses, {no-content: {status: 204}}]}
steps:
  - sign:
  - execute:
  - source: {names: ["${store}"], answer: {status: "${answer.status}"}}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
