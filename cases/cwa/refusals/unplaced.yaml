title: An admitted protected item with no placement refuses the assembly
requirements: [R-17, R-20]
variations:
  protected-by-default: {upgrades: {}, item: {id: a, slot: state.task}, refused: protected_slot_unplaced}
  protected-by-the-route: {upgrades: {evidence.knowledge: protected}, item: {id: a}, refused: protected_slot_unplaced}
  lowered-by-the-item:
    upgrades: {evidence.knowledge: protected}
    item: {id: a, tier: compressible, then: slot_unplaced}
    refused: null
  not-admitted:
    upgrades: {}
    item: {id: a, slot: state.task, expires: "2026-03-02T08:30:00Z", then: expired}
    refused: null
snapshot:
  route_policy: {tier_upgrades: $upgrades}
  profile:
    placement:
      - {slot: governance.instructions, wrap: "xml:rules"}
      - {slot: interaction.query, wrap: "xml:question"}
items: [$item]
expect: {refused: $refused}
