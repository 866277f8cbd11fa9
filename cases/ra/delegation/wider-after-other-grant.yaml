title: A child is held to its parent, not to a wider mandate issued since
requirements: [RA-8.1.widening-error]
steps:
  - grant: {max_cost: 100}
    as: parent
  - grant: {max_cost: 900}
  - delegate: {mandate: $parent, max_cost: 500}
    control: {max_cost: 50}
    expect: {code: RA-DELEGATION-WIDENING}
