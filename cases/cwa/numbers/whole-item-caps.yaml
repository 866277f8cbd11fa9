title: A cap is an integer when its double is whole, however it is written
requirements: [R-2, R-16]
items:
  - {id: fraction, token_budget: {raw: "3.0"}}
  - {id: exponent, token_budget: {raw: "1e2"}}
  - {id: negative-exponent, token_budget: {raw: "30E-1"}}
  - {id: rounds-to-whole, token_budget: {raw: "2.99999999999999999999"}}
  - {id: huge, token_budget: {raw: "1e30"}}
  - {id: over, token_budget: {raw: "2.0"}}
  - {id: not-whole, token_budget: {raw: "3.0000000000000004"}, then: invalid_structure}
  - {id: below-one, token_budget: {raw: "1e-1"}, then: invalid_structure}
  - {id: negative, token_budget: {raw: "-1.0"}, then: invalid_structure}
expect: {omitted: [over]}
