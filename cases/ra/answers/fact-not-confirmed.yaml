title: A fact is not confirmed by ${answer.what}, ${moment.what}
requirements: [RA-8.toctou]
for_each:
  moment:
    first-use: {what: at first use, steps: []}
    after-use:
      what: though it held before
      steps: [{execute: {mandate: $mandate}, expect: {effects: 1}}]
  answer:
    - non-answers
    - other-kinds-of-value
    - text-false: {what: the text false, json: {holds: "false"}}
      unknown: {what: the text unknown, json: {holds: unknown}}
      null-field: {what: a field that is null, json: {holds: null}}
      nested: {what: a denial beside another field that is true, json: {ok: true, holds: false, previous: {holds: true}}}
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - ${moment.steps}
  - fact: {name: account_active, answer: {json: "${answer.json}"}}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
