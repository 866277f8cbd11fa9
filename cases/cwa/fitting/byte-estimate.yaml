title: The byte estimate rounds each text that the renderer counts, and not each item
requirements: [R-16]
# The rule takes 51 bytes, or 23 as system text, the question 62, and each passage 29 plus its body.
# As XML, 113 + 33 + 34 = 180 bytes are 45 tokens. As messages, 6 + 33. As blocks, 6 + 16 + 9 + 9.
variations:
  xml-exact: {renderer: fixture-xml/v1, wrap: "xml:rules", budget: 45, omitted: []}
  xml-one-over: {renderer: fixture-xml/v1, wrap: "xml:rules", budget: 44, omitted: [b]}
  messages-exact: {renderer: cwa-messages/v1, wrap: system, budget: 39, omitted: []}
  messages-one-over: {renderer: cwa-messages/v1, wrap: system, budget: 38, omitted: [b]}
  blocks-exact: {renderer: cwa-message-blocks/v1, wrap: system, budget: 40, omitted: []}
  blocks-one-over: {renderer: cwa-message-blocks/v1, wrap: system, budget: 39, omitted: [b]}
snapshot:
  budget: {input: $budget}
  tokenizer: estimate-utf8/v1
  renderer: $renderer
set: {/profile/placement/0/wrap: $wrap}
items:
  - {id: a, body: Open}
  - {id: b, body: Shut.}
expect: {omitted: $omitted}
