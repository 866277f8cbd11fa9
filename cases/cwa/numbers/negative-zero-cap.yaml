title: A cap of negative zero is a cap of zero
requirements: [R-2, R-16]
items:
  - {id: a, token_budget: {raw: "-0.0"}}
expect: {omitted: [a]}
