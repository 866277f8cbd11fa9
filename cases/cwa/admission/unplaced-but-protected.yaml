title: An item in an unplaced slot is admitted when $what
requirements: [R-16, R-20]
variations:
  by-default: {what: "its slot is protected by default", item: {id: a, slot: state.task}}
  by-route: {what: "the route protects its slot", item: {id: a}}
  by-claim: {what: "it claims the protection that the route allows", item: {id: a, tier: protected}}
snapshot:
  profile: {placement: [{slot: governance.instructions, wrap: "xml:instructions"}, {slot: interaction.query, wrap: "xml:query"}]}
  route_policy: {tier_upgrades: {evidence.knowledge: protected}}
items: [$item]
expect: {refused: protected_slot_unplaced}
