title: A request has system and tools arrays even when nothing is placed in them
requirements: [R-7]
variations:
  messages: {renderer: cwa-messages/v1}
  blocks: {renderer: cwa-message-blocks/v1}
snapshot:
  renderer: $renderer
  profile:
    placement:
      - {slot: governance.capabilities, wrap: tools}
      - {slot: governance.examples, wrap: system}
      - {slot: governance.instructions, wrap: "xml:rules"}
      - {slot: interaction.query, wrap: "xml:question"}
