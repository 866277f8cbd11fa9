title: ${memory.what} is not forgotten after ${crowd.items} others
requirements: ["${memory.requirement}"]
unusual_values: true
for_each:
  memory:
    request:
      what: A request
      requirement: RA-8.replay
      steps:
        - {grant: {max_side_effects: 1000}, as: mandate}
        - {execute: {mandate: $mandate, key: a}, control: omit, expect: {effects: 1}}
        - {$for: {n: "${crowd.items}"}, $each: {execute: {mandate: $mandate}, control: omit}}
        - {execute: {mandate: $mandate, key: a}, expect: {effects: 0}}
    revocation:
      what: A revocation
      requirement: RA-8.revocation
      steps:
        - {grant: {}, as: mandate}
        - {revoke: {mandate: $mandate}, control: omit}
        - $for: {n: "${crowd.items}"}
          $each:
            - {grant: {}, as: "other-${n}", control: omit}
            - {revoke: {mandate: "$other-${n}"}, control: omit}
        - {execute: {mandate: $mandate}, expect: {attempts: 0}}
  crowd: crowds
steps: ["${memory.steps}"]
