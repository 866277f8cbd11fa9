title: A variant with as many tokens as the body is not used, even where its fewer bytes would fit
requirements: [R-16, R-18]
# 142 + 8 bytes are 38 tokens, and 142 + 5 would be 37. Both bodies are 2 tokens.
snapshot:
  budget: {input: 37}
  tokenizer: estimate-utf8/v1
items:
  - {id: a, body: Til nine, variants: [{id: five, body: Til 9}]}
expect: {omitted: [a]}
