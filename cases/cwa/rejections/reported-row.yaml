title: "An invalid producer exclusion is rejected: $what"
requirements: [R-9, R-13, R-17]
variations:
  no-item-id: {what: "no item id", set: {}, remove: [/batches/2/excluded/0/item_id]}
  no-reason: {what: "no reason", set: {}, remove: [/batches/2/excluded/0/reason]}
  no-stage: {what: "no stage", set: {}, remove: [/batches/2/excluded/0/stage]}
  blank-item-id: {what: "blank item id", set: {/batches/2/excluded/0/item_id: " \ufeff"}, remove: []}
  unknown-field: {what: "unknown field", set: {/batches/2/excluded/0/slot: evidence.knowledge}, remove: []}
  assembler-stage: {what: "assembler stage", set: {/batches/2/excluded/0/stage: assembler}, remove: []}
  unknown-reason: {what: "unknown reason", set: {/batches/2/excluded/0/reason: boring}, remove: []}
  refusal-as-reason: {what: "refusal as reason", set: {/batches/2/excluded/0/reason: evidence_required}, remove: []}
  missing-field-unnamed: {what: "missing field unnamed", set: {/batches/2/excluded/0/reason: "missing_field:"}, remove: []}
  missing-field-blank: {what: "missing field blank", set: {/batches/2/excluded/0/reason: "missing_field: \u00a0"}, remove: []}
  missing-field-not-first:
    what: "missing field not first"
    set: {/batches/2/excluded/0/reason: "a missing_field:body"}
    remove: []
  no-duplicate-of: {what: "no duplicate of", set: {/batches/2/excluded/0/reason: duplicate_content}, remove: []}
  stray-duplicate-of: {what: "stray duplicate of", set: {/batches/2/excluded/0/duplicate_of: a}, remove: []}
  duplicate-of-other-batch:
    what: "duplicate of other batch"
    set: {/batches/2/excluded/0: {item_id: gone, reason: duplicate_content, stage: producer, duplicate_of: rule}}
    remove: []
  duplicate-of-no-candidate:
    what: "duplicate of no candidate"
    set: {/batches/2/excluded/0: {item_id: gone, reason: duplicate_content, stage: producer, duplicate_of: gone}}
    remove: []
  no-superseded-by: {what: "no superseded by", set: {/batches/2/excluded/0/reason: superseded}, remove: []}
  stray-superseded-by: {what: "stray superseded by", set: {/batches/2/excluded/0/superseded_by: a}, remove: []}
  superseded-by-other-batch:
    what: "superseded by other batch"
    set: {/batches/2/excluded/0: {item_id: gone, reason: superseded, stage: producer, superseded_by: rule}}
    remove: []
  superseded-by-no-candidate:
    what: "superseded by no candidate"
    set: {/batches/2/excluded/0: {item_id: gone, reason: superseded, stage: producer, superseded_by: gone}}
    remove: []
items:
  - {id: a}
reported:
  - {from: catalogue, item_id: gone, reason: expired}
set: $set
remove: $remove
expect: {rejected: true}
