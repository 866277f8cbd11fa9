title: $currency is not a valid currency
requirements: [ACT-3.currency]
variations:
  lower-case: {currency: eur}
  mixed-case: {currency: Eur}
  two-letters: {currency: EU}
  four-letters: {currency: EURO}
  digits: {currency: "978"}
  three-bytes: {currency: "€"}
steps:
  - validate: {base: full, patch: {amount: {currency: $currency}}}
    control: {patch: null}
    expect: {status: refused}
