title: The estimate is the UTF-8 bytes of a text over four, rounded up
requirements: [R-16]
# The payload is 142 bytes plus the body.
variations:
  one-byte: {body: x}
  remainder-0: {body: "\U0001F4D5\U0001F4D8"}
  remainder-1: {body: "\u56F3\u66F8\u9928"}
  remainder-2: {body: "\u00E9\u00E8\u00EA"}
  remainder-3: {body: "\U0001F4D5\u20AC\u00E9e\u0301ab\t"}
snapshot:
  tokenizer: estimate-utf8/v1
items:
  - {id: a, body: $body}
