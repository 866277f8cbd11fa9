title: System and tool entries go by placement and id, unescaped, with conflict marks in their text
requirements: [R-7, R-11, R-21]
variations:
  messages: {renderer: cwa-messages/v1, tokenizer: fixture-whitespace/v1}
  messages-by-estimate: {renderer: cwa-messages/v1, tokenizer: estimate-utf8/v1}
  blocks: {renderer: cwa-message-blocks/v1, tokenizer: estimate-utf8/v1}
snapshot:
  renderer: $renderer
  tokenizer: $tokenizer
  capabilities: {policy_producer: toolbox, allow_list_version: "1", allowed_ids: [renew, find]}
  route_policy: {on_unresolved_instruction: surface}
  conflicts: [{id: g, kind: instruction, items: [renew, format]}]
  profile:
    placement:
      - {slot: governance.output_contract, wrap: system}
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.capabilities, wrap: system}
      - {slot: governance.examples, wrap: system}
      - {slot: interaction.query, wrap: "xml:question"}
      - {slot: governance.capabilities, wrap: tools}
      - {slot: governance.instructions, wrap: "xml:reminder"}
items:
  - {id: renew, slot: governance.capabilities, body: "{\"name\": \"renew\", \"days\": \"<= 14\"}"}
  - {id: find, slot: governance.capabilities, body: Find & hold.}
  - {id: format, slot: governance.output_contract, body: <answer/>}
  - {id: tone, slot: governance.instructions, body: " Be kind.\n"}
  - {id: brief, slot: governance.instructions}
  - {id: example, slot: governance.examples}
expect: {conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
