title: A prompt does not run once ${change.what}, though ${before.what}
requirements: [SGS-006]
for_each:
  before:
    ran: {what: it has just run, steps: [{execute: }]}
    ran-often: {what: it has run five times, steps: [{execute: {times: 5}}]}
    colleague-ran:
      what: a colleague's has run
      steps:
        - {sign: {key: second, front: {id: logic.ledger.export, governance: {signer_id: deputy}}}}
        - {execute: }
  change: distrust
steps:
  - sign:
    as: own
  - ${before.steps}
  - trust: ${change.trust}
    control: omit
  - execute: {prompt: $own}
    expect: {blocked: [trust, signature, time, unavailable]}
