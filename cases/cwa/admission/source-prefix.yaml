title: A source has to begin with the prefix of its slot, taken literally
requirements: [R-3, R-9]
snapshot: {route_policy: {slots: {interaction.memory: {source_prefix: turn.}}}}
items:
  - {id: longer, slot: interaction.memory, source: turn.12}
  - {id: equal, slot: interaction.memory, source: turn.}
  - {id: shorter, slot: interaction.memory, source: turn, then: source_invalid}
  - {id: inside, slot: interaction.memory, source: my-turn.12, then: source_invalid}
  - {id: at-end, slot: interaction.memory, source: "a turn.", then: source_invalid}
  - {id: other-case, slot: interaction.memory, source: Turn.12, then: source_invalid}
  - {id: padded, slot: interaction.memory, source: " turn.12", then: source_invalid}
  - {id: as-pattern, slot: interaction.memory, source: turns12, then: source_invalid}
  - {id: other-slot}
