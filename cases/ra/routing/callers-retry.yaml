title: A caller's retry after an outage does not get a resource beyond the mandate
requirements: [RA-8.retry, RA-14.resource-substitution]
steps:
  - grant: {resources: [campus-eu]}
    as: mandate
  - provider: {ids: [campus-eu], always: fail}
  - execute: {mandate: $mandate}
    expect: {status: any, attempts: {at_least: 1}}
  - execute: {mandate: $mandate, resource: academy-us}
    expect: {effects: 0}
