title: A prompt that has run does not let through one like it with ${other.what}
requirements: [SGS-005, SGS-002]
for_each:
  other:
    id: {what: another id, edit: {front: {id: logic.ledger.export}}}
    version: {what: another version, edit: {front: {version: "1.4.1"}}}
    policy: {what: a further tool, edit: {front: {policy: {allowed_tools: [search, calculator, mail]}}}}
    body: {what: a body of the same length, edit: {body: {replace: ["1000 euros", "9000 euros"]}}}
    signature: {what: a damaged signature, edit: {flip: signature}}
    hash: {what: a damaged hash, edit: {flip: hash}}
steps:
  - sign:
  - execute:
  - edit: ${other.edit}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
