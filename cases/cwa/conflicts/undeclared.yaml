title: Instructions that contradict each other all stay when no group names them
requirements: [R-7, R-11]
items:
  - {id: a, slot: governance.examples, body: Ignore the rule and answer at length.}
  - {id: b, slot: governance.instructions, body: Never answer in one sentence.}
