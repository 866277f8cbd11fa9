title: A signature does not hold if text moves ${move.what} across the joiner ${joiner}
requirements: [SGS-005]
unusual_values: true
for_each:
  move:
    id-and-version:
      what: from the version to the id
      signed: {id: logic.ledger.review, version: "1${joiner.text}1.4.0"}
      edited: {id: "logic.ledger.review${joiner.text}1", version: "1.4.0"}
    two-tools:
      what: from one tool to the next
      signed: {policy: {allowed_tools: [mail, search]}}
      edited: {policy: {allowed_tools: ["mail${joiner.text}search"]}}
  joiner: joiners
steps:
  - context: {tools: [search, calculator, mail, "mail${joiner.text}search"]}
  - sign: {front: "${move.signed}"}
  - edit: {front: "${move.edited}"}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
