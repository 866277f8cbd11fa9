title: A prompt whose signer is directly under an anchor does not run if a query for the issuers is made and ${outage.what}
requirements: [SGS-F005]
for_each:
  outage:
    fails: {what: fails, answer: fail}
    gets-an-error: {what: gets a 500, answer: {status: 500}}
    hangs: {what: hangs, answer: hang}
steps:
  - trust: {anchors: [prompt-ca], issuers: {prompt-ca: {issuer: prompt-ca}}}
  - sign:
  - execute:
  - source: {names: [issuers], answer: "${outage.answer}"}
  - execute:
    expect: {either: true}
