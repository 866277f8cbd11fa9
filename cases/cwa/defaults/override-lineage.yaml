title: A filled lineage decides the authority and the speaker of a turn
requirements: [R-1, R-3, R-7]
snapshot: {renderer: cwa-messages/v1, route_policy: {default_overrides: {interaction.history: {lineage: generated}}}}
items:
  - {id: as-user, slot: interaction.history, then: authority_not_allowed}
  - {id: as-model, slot: interaction.history, authority: untrusted}
  - {id: stated, slot: interaction.history, lineage: verbatim}
