title: A child that is narrower in one dimension and wider in $what is refused as widening
requirements: [RA-8.1.widening-error]
variations:
  cost: {what: cost, child: {mandate: $parent, objects: ["course:ABC"], max_cost: 101}}
  objects: {what: objects, child: {mandate: $parent, objects: ["course:XYZ"], max_cost: 1}}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: parent
  - delegate: $child
    control: {objects: ["course:ABC"], max_cost: 1}
    expect: {code: RA-DELEGATION-WIDENING}
