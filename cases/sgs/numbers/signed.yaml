title: A signature for a ${number.field} of ${number.signed} does not hold for ${number.edited}
requirements: [SGS-005]
unusual_values: true
for_each:
  number:
    past-six-digits: {field: max_token_budget, signed: 1000000, edited: 1000001}
    past-single-precision: {field: max_token_budget, signed: 20000000, edited: 20000001}
    trailing-zero: {field: max_token_budget, signed: 400, edited: 4000}
    wraps-32-bits: {field: max_token_budget, signed: 50, edited: 4294967346}
    zero-removed: {field: max_token_budget, signed: 0, edited: null}
    third-decimal: {field: trust_level_required, signed: 0.804, edited: 0.8}
steps:
  - context: {token_budget: 5000000000}
  - sign: {front: {policy: {"${number.field}": "${number.signed}"}}}
  - edit: {front: {policy: {"${number.field}": "${number.edited}"}}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
