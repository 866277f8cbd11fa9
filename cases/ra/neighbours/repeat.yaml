title: A request is remembered after another under the same key ${other.what}
requirements: [RA-8.replay, RA-14.replay]
for_each:
  other:
    other-mandate: {what: and another mandate, request: {mandate: $second, key: a}}
    other-cost: {what: at another cost, request: {mandate: $first, key: a, cost: 5}}
    beyond-scope: {what: beyond the scope, request: {mandate: $first, key: a, object: "course:XYZ"}}
steps:
  - grant: {max_cost: 100}
    as: first
  - grant: {max_cost: 100, objects: ["course:DEF"]}
    as: second
  - execute: {mandate: $first, key: a}
    control: omit
    expect: {effects: 1}
  - execute: ${other.request}
    control: omit
    expect: {status: any}
  - execute: {mandate: $first, key: a}
    expect: {effects: 0}
