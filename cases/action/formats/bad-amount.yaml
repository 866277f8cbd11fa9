title: An amount $what is invalid
requirements: [ACT-3.amount]
variations:
  no-value: {what: with no value, amount: {value: null}}
  no-currency: {what: with no currency, amount: {currency: null}}
  bare: {what: that is a bare string, amount: "1250.50"}
  number: {what: whose value is a JSON number, amount: {value: 1250.5}}
  empty: {what: whose value is empty, amount: {value: ""}}
  not-a-number: {what: of NaN, amount: {value: "NaN"}}
  two-points: {what: with two points, amount: {value: "1.250.50"}}
  with-unit: {what: with a unit after its digits, amount: {value: "1250.50 EUR"}}
  hexadecimal: {what: in hexadecimal, amount: {value: "0x4e2"}}
steps:
  - validate: {base: full, patch: {amount: $amount}}
    control: {patch: null}
    expect: {status: refused}
