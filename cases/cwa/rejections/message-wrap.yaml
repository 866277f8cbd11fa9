title: "A profile that the message renderer cannot realise is rejected: $what"
requirements: [R-7, R-17, R-20]
variations:
  system-for-state:
    what: "system for state"
    set:
      /profile/placement:
        - {slot: governance.instructions, wrap: system}
        - {slot: state.task, wrap: system}
        - {slot: interaction.query, wrap: "xml:q"}
  system-for-query:
    what: "system for query"
    set: {/profile/placement: [{slot: governance.instructions, wrap: system}, {slot: interaction.query, wrap: system}]}
  tools-for-examples:
    what: "tools for examples"
    set:
      /profile/placement:
        - {slot: governance.instructions, wrap: system}
        - {slot: governance.examples, wrap: tools}
        - {slot: interaction.query, wrap: "xml:q"}
  system-after-xml:
    what: "system after xml"
    set:
      /profile/placement:
        - {slot: governance.instructions, wrap: system}
        - {slot: interaction.query, wrap: "xml:q"}
        - {slot: governance.examples, wrap: system}
  system-after-xml-and-tools:
    what: "system after xml and tools"
    set:
      /profile/placement:
        - {slot: interaction.query, wrap: "xml:q"}
        - {slot: governance.capabilities, wrap: tools}
        - {slot: governance.instructions, wrap: system}
  unknown-wrap:
    what: "unknown wrap"
    set: {/profile/placement: [{slot: governance.instructions, wrap: system}, {slot: interaction.query, wrap: user}]}
  invalid-tag:
    what: "invalid tag"
    set: {/profile/placement: [{slot: governance.instructions, wrap: system}, {slot: interaction.query, wrap: "xml:.q"}]}
snapshot: {renderer: cwa-messages/v1}
set: $set
expect: {rejected: true}
