title: A generated turn in history has to be untrusted, and that rule reaches no other slot or lineage
requirements: [R-1]
items:
  - {id: turn-as-untrusted, slot: interaction.history, lineage: generated, authority: untrusted}
  - {id: turn-as-user, slot: interaction.history, lineage: generated, authority: user, then: authority_not_allowed}
  - {id: turn-as-generated, slot: interaction.history, lineage: generated, authority: generated, then: authority_not_allowed}
  - {id: turn-verbatim, slot: interaction.history, lineage: verbatim}
  - {id: turn-summarised, slot: interaction.history, lineage: summarised}
  - {id: turn-redacted, slot: interaction.history, lineage: redacted}
  - {id: turn-translated, slot: interaction.history, lineage: translated}
  - {id: turn-extracted, slot: interaction.history, lineage: extracted}
  - {id: generated-examples, slot: governance.examples, lineage: generated}
  - {id: generated-user, slot: state.user, lineage: generated}
  - {id: generated-knowledge, slot: evidence.knowledge, lineage: generated}
  - {id: generated-tool-results, slot: evidence.tool_results, lineage: generated}
  - {id: generated-memory, slot: interaction.memory, lineage: generated}
  - {id: generated-query, slot: interaction.query, lineage: generated}
  - {id: untrusted-query, slot: interaction.query, lineage: generated, authority: untrusted, then: authority_not_allowed}
