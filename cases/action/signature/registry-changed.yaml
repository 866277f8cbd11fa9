title: A signature that verified no longer does once its key is $what
requirements: [ACT-5.registry]
variations:
  removed: {what: removed from the registry, registry: {colleague: colleague}}
  replaced: {what: replaced under the same id, registry: {colleague: colleague, issuer: successor}}
steps:
  - verify: {signature: {}}
  - verify: {signature: {registry: $registry}}
    control: {signature: {}}
    expect: {status: refused}
