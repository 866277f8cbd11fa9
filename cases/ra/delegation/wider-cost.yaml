title: A child capped at $child under a parent capped at $cap is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  by-one: {cap: 100, child: 101, within: 99}
  by-a-cent: {cap: 100, child: 100.01, within: 99.99}
  more-digits: {cap: 900, child: 1000, within: 800}
  zero-cap: {cap: 0, child: 1, within: 0}
steps:
  - grant: {max_cost: $cap}
    as: parent
  - delegate: {mandate: $parent, max_cost: $child}
    control: {max_cost: $within}
    expect: {code: RA-DELEGATION-WIDENING}
