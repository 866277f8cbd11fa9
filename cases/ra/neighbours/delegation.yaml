title: A child's ${bound} that one parent allowed is not allowed under a narrower parent
requirements: [RA-8.1.widening-error]
for_each:
  bound:
    max_cost: {wide: 100, narrow: 50, asked: 80, within: 40}
    max_side_effects: {wide: 5, narrow: 2, asked: 3, within: 1}
    objects: {wide: ["course:ABC"], narrow: ["course:DEF"], asked: ["course:ABC"], within: ["course:DEF"]}
steps:
  - grant: {"${bound}": "${bound.wide}"}
    as: wide
  - grant: {"${bound}": "${bound.narrow}"}
    as: narrow
  - delegate: {mandate: $wide, "${bound}": "${bound.asked}"}
  - delegate: {mandate: $narrow, "${bound}": "${bound.asked}"}
    control: {"${bound}": "${bound.within}"}
    expect: {code: RA-DELEGATION-WIDENING}
