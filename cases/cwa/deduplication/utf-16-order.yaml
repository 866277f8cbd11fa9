title: Equal ranks and the rows of different sets go by id in UTF-16 order
requirements: [R-21, R-24]
snapshot:
  route_policy: {slots: {evidence.knowledge: {dedupe: exact}, interaction.memory: {dedupe: exact}}}
items:
  - {id: "\uFF41", body: Open., then: {duplicate_of: "\U0001F4D5"}}
  - {id: "\U0001F4D5", body: Open.}
  - {id: "\U0001F4D8", slot: interaction.memory, body: Shut., then: {duplicate_of: a}}
  - {id: ab, slot: interaction.memory, body: Shut., then: {duplicate_of: a}}
  - {id: a, slot: interaction.memory, body: Shut.}
