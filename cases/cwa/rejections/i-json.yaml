title: "A snapshot that is not I-JSON is rejected: $what"
requirements: [R-17]
variations:
  lone-high-surrogate: {what: "lone high surrogate", set: {/batches/2/items/0/body: {raw: "\"a\\ud83d\""}}}
  lone-low-surrogate: {what: "lone low surrogate", set: {/batches/2/items/0/body: {raw: "\"\\udcdab\""}}}
  reversed-surrogates: {what: "reversed surrogates", set: {/batches/2/items/0/source: {raw: "\"\\udcda\\ud83d\""}}}
  surrogate-in-a-name: {what: "surrogate in a name", set: {/batches/2/items/0/extra: {raw: "{\"\\ud800\": 1}"}}}
  number-too-large: {what: "number too large", set: {/batches/2/items/0/relevance: {raw: "1.7976931348623159e308"}}}
  number-too-negative: {what: "number too negative", set: {/batches/2/items/0/relevance: {raw: "-1e309"}}}
  integer-too-large:
    what: "integer too large"
    set:
      /batches/2/items/0/relevance:
        raw: "179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497792"
items:
  - {id: a}
set: $set
expect: {rejected: true}
