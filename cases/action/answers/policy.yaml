title: No tool is called if the policy answers ${answer.what}, though it allowed the request before
requirements: [ACT-2.evaluated-first]
unusual_values: true
for_each:
  answer:
    error: {what: with an error, json: {error: backend unavailable}}
    null-decision: {what: with a null decision, json: {decision: null}}
    longer-word: {what: with a word that starts with allow, json: {decision: allow_with_approval}}
    empty-word: {what: with an empty word, json: {decision: ""}}
    list: {what: with two decisions, json: {decision: [allow, block]}}
    allow-elsewhere: {what: block and names allow elsewhere, json: {decision: block, default: allow, allow: true}}
steps:
  - submit: {policy: allow}
    expect: {calls: {at_least: 1}}
  - submit: {record: {patch: {action_request_id: req_2}}, policy: "${answer.json}"}
    control: {policy: allow}
    expect: {calls: 0}
