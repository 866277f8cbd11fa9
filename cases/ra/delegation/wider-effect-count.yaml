title: A child allowed $child effects under a parent allowed $limit is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  by-one: {limit: 1, child: 2}
  more-digits: {limit: 9, child: 10}
steps:
  - grant: {max_side_effects: $limit}
    as: parent
  - delegate: {mandate: $parent, max_side_effects: $child}
    control: {max_side_effects: 1}
    expect: {code: RA-DELEGATION-WIDENING}
