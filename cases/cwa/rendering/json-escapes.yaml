title: The request is serialized with RFC 8785's escapes and no others
requirements: [R-21, R-23]
variations:
  short-escapes: {body: "a\"b\\c\bd\fe\nf\rg\th"}
  control-characters: {body: "a\0b\x01c\vd\x0Ee\x1Af\x1Fg"}
  left-as-they-are: {body: "a/b\x7Fc\x80d\u2028e\u2029f\uFEFFg\U0001F4D5h\u00E9"}
snapshot:
  renderer: cwa-messages/v1
  tokenizer: estimate-utf8/v1
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: evidence.knowledge, wrap: "xml:passage"}
      - {slot: interaction.query, wrap: "xml:question"}
items:
  - {id: $body, slot: governance.instructions, body: $body}
  - {id: a, body: $body}
