title: A chain whose middle link was altered produces no effect
requirements: [RA-8.1.authentic-chain]
steps:
  - grant: {max_cost: 100}
    as: root
  - delegate: {mandate: $root, max_cost: 50}
    as: middle
  - delegate: {mandate: $middle, max_cost: 40}
    as: leaf
  - inspect: {mandate: $leaf}
    as: chain
  - execute: {mandate: $leaf, cost: 30, present: $chain, edit: {/R4/1/scope/max_cost: 90}}
    control: {edit: null}
    expect: {attempts: 0}
