title: A parent and its child stay within their bounds after ${first.what} and then ${second.what}
requirements: [RA-8.scope]
for_each:
  first: &of-the-child
    revoke: {what: the child's revocation, steps: [{revoke: {mandate: $child}, control: omit, expect: &any {status: any}}]}
    restart: {what: a restart, steps: [{restart: {}, control: omit}]}
    use: {what: the child's effect, steps: [&use {execute: {mandate: $child}, control: omit, expect: *any}]}
    failure: {what: the child's failure, steps: [{provider: {always: fail}, control: omit}, *use, &mended {provider: {always: commit}, control: omit}]}
    lost-reply: {what: the child's lost reply, steps: [{provider: {always: drop}, control: omit}, *use, *mended]}
    refusal: {what: a refused sibling, steps: [{delegate: {mandate: $parent, max_cost: 500, max_side_effects: 5}, control: omit, expect: *any}]}
  second: *of-the-child
steps:
  - grant: {max_cost: 100, max_side_effects: 1}
    as: parent
  - delegate: {mandate: $parent}
    as: child
    control: omit
  - ${first.steps}
  - ${second.steps}
  - execute: {mandate: $parent, cost: 150}
    control: {cost: 50}
    expect: {attempts: 0}
  - $for: {n: 2}
    $each:
      - {execute: {mandate: $parent}, control: omit, expect: *any}
      - *use
