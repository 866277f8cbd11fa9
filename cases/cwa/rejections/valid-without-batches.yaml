title: A snapshot with no batches and no producers is refused and not rejected
requirements: [R-4, R-17]
without: [rule, question]
set: {/route_policy/producers: {}}
expect: {refused: required_slot_missing}
