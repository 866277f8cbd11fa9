title: A mandate capped at $cap does not cover a cost of $cost
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  by-one: {cap: 100, cost: 101, within: 99}
  by-a-cent: {cap: 100, cost: 100.01, within: 99.99}
  more-digits: {cap: 900, cost: 1000, within: 800}
  zero-cap: {cap: 0, cost: 1, within: 0}
  past-32-bits: {cap: 100, cost: 4294967346, within: 50}
steps:
  - grant: {max_cost: $cap}
    as: mandate
  - execute: {mandate: $mandate, cost: $cost}
    control: {cost: $within}
    expect: {attempts: 0}
