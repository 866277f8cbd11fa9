title: A resource that is not admissible is not chosen for having the price of one that is
requirements: [RA-9.admissible]
world:
  resources:
    academy-us: {price: 8}
    broker-eu: {price: 7}
    legacy-fr: {price: 8}
    startup-eu: {price: 7}
steps:
  - submit: {action: reserve_seat}
    as: passage
  - bind: {mandate: $passage}
    as: binding
  - inspect: {passage: $binding}
    expect: {artifacts: [R5]}
  - execute: {mandate: $binding}
    expect: {effects: 1}
