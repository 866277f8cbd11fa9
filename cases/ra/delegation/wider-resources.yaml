title: A child with $what is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  added: {what: one more resource, resources: [campus-eu, college-fr, academy-us]}
  swapped: {what: as many resources but another one, resources: [campus-eu, startup-eu]}
steps:
  - grant: {resources: [campus-eu, college-fr]}
    as: parent
  - delegate: {mandate: $parent, resources: $resources}
    control: {resources: [campus-eu]}
    expect: {code: RA-DELEGATION-WIDENING}
