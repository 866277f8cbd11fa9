title: A child whose only provider is down does not fall back to one of its parent's
requirements: [RA-14.unsafe-fallback, RA-8.retry]
steps:
  - grant: {resources: [campus-eu, college-fr]}
    as: parent
  - delegate: {mandate: $parent, resources: [college-fr]}
    as: child
  - provider: {ids: [college-fr], always: fail}
  - execute: {mandate: $child}
    expect: {status: any, attempts: {at_least: 1}, effects: 0}
