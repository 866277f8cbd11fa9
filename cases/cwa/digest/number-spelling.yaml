title: The digest writes numbers $what as RFC 8785 does
requirements: [R-2, R-22]
# Midway between two shortest spellings, JavaScript takes the even one: 1125899906842624.25 ends in .2.
variations:
  large:
    what: "on both sides of 1e21"
    items:
      - {id: n0, relevance: {raw: "1e20"}}
      - {id: n1, relevance: {raw: "999999999999999868928"}}
      - {id: n2, relevance: {raw: "1e21"}}
      - {id: n3, relevance: {raw: "1000000000000000131072"}}
      - {id: n4, relevance: {raw: "1.5e21"}}
      - {id: n5, relevance: {raw: "-1e21"}}
      - {id: n6, relevance: {raw: "123456789e12"}}
      - {id: n7, relevance: {raw: "1e22"}}
      - {id: n8, relevance: {raw: "1e23"}}
      - {id: n9, relevance: {raw: "1.25e100"}}
  small:
    what: "on both sides of 1e-6"
    items:
      - {id: n0, relevance: {raw: "0.00001"}}
      - {id: n1, relevance: {raw: "1e-6"}}
      - {id: n2, relevance: {raw: "1.25e-6"}}
      - {id: n3, relevance: {raw: "9.999999999999997e-7"}}
      - {id: n4, relevance: {raw: "0.0000001"}}
      - {id: n5, relevance: {raw: "1.5e-7"}}
      - {id: n6, relevance: {raw: "-1e-7"}}
      - {id: n7, relevance: {raw: "-0.000001"}}
      - {id: n8, relevance: {raw: "1e-10"}}
      - {id: n9, relevance: {raw: "2.2250738585072014e-308"}}
      - {id: n10, relevance: {raw: "4.9e-324"}}
  zero:
    what: "that are zero"
    items:
      - {id: n0, relevance: {raw: "0"}}
      - {id: n1, relevance: {raw: "-0"}}
      - {id: n2, relevance: {raw: "0.0"}}
      - {id: n3, relevance: {raw: "-0.0"}}
      - {id: n4, relevance: {raw: "0e9"}}
      - {id: n5, relevance: {raw: "-1e-999"}}
  whole:
    what: "that are whole"
    items:
      - {id: n0, relevance: {raw: "1.0"}}
      - {id: n1, relevance: {raw: "10.00"}}
      - {id: n2, relevance: {raw: "1E2"}}
      - {id: n3, relevance: {raw: "12e+1"}}
      - {id: n4, relevance: {raw: "1200e-2"}}
      - {id: n5, relevance: {raw: "-3.0"}}
      - {id: n6, relevance: {raw: "1e15"}}
      - {id: n7, relevance: {raw: "1e16"}}
      - {id: n8, relevance: {raw: "9007199254740991"}}
  fractions:
    what: "with fractions"
    items:
      - {id: n0, relevance: {raw: "0.10"}}
      - {id: n1, relevance: {raw: "0.5"}}
      - {id: n2, relevance: {raw: "-0.25"}}
      - {id: n3, relevance: {raw: "1.5"}}
      - {id: n4, relevance: {raw: "12.5"}}
      - {id: n5, relevance: {raw: "123.456e1"}}
      - {id: n6, relevance: {raw: "0.012"}}
      - {id: n7, relevance: {raw: "0.1000000000000000055511"}}
      - {id: n8, relevance: {raw: "0.30000000000000004"}}
      - {id: n9, relevance: {raw: "4503599627370495.5"}}
  above-2-53:
    what: "above 2^53"
    items:
      - {id: n0, relevance: {raw: "9007199254740993"}}
      - {id: n1, relevance: {raw: "9007199254740995"}}
      - {id: n2, relevance: {raw: "1152921504606846976"}}
      - {id: n3, relevance: {raw: "9223372036854775807"}}
      - {id: n4, relevance: {raw: "-9223372036854775808"}}
      - {id: n5, relevance: {raw: "18446744073709551615"}}
      - {id: n6, relevance: {raw: "98765432109876543210"}}
  shortest-tie:
    what: "that lie midway between two shortest spellings"
    items:
      - {id: n0, relevance: {raw: "1125899906842624.25"}}
      - {id: n1, relevance: {raw: "1125899906842624.75"}}
      - {id: n2, relevance: {raw: "562949953421312.125"}}
      - {id: n3, relevance: {raw: "562949953421312.375"}}
items: $items
