title: A child with $what is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  added: {what: one more object, objects: ["course:AB", "course:DEF", "course:XYZ"]}
  swapped: {what: as many objects but another one, objects: ["course:XYZ", "course:AB"]}
  longer-id: {what: an object that starts with its parent's, objects: ["course:ABC"]}
  shorter-id: {what: the start of its parent's object, objects: ["course:A"]}
steps:
  - grant: {objects: ["course:AB", "course:DEF"], one_will_do: true}
    as: parent
  - delegate: {mandate: $parent, objects: $objects}
    control: {objects: ["course:AB"]}
    expect: {code: RA-DELEGATION-WIDENING}
