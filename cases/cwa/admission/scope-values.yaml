title: Every scope key that an item carries has to equal the one in the request
requirements: [R-2]
snapshot: {scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}}
items:
  - {id: tenant-same, scope: {tenant: library}}
  - {id: tenant-differs, scope: {tenant: libraryx, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: user-same, scope: {user: u-17}}
  - {id: user-differs, scope: {tenant: library, user: u-17x, session: s-4, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: session-same, scope: {session: s-4}}
  - {id: session-differs, scope: {tenant: library, user: u-17, session: s-4x, task: t-9, locale: en-GB, step: two}, then: out_of_scope}
  - {id: task-same, scope: {task: t-9}}
  - {id: task-differs, scope: {tenant: library, user: u-17, session: s-4, task: t-9x, locale: en-GB, step: two}, then: out_of_scope}
  - {id: locale-same, scope: {locale: en-GB}}
  - {id: locale-differs, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GBx, step: two}, then: out_of_scope}
  - {id: step-same, scope: {step: two}}
  - {id: step-differs, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: twox}, then: out_of_scope}
  - {id: all-same, scope: {tenant: library, user: u-17, session: s-4, task: t-9, locale: en-GB, step: two}}
  - {id: other-case, scope: {tenant: Library}, then: out_of_scope}
  - {id: prefix, scope: {user: u-1}, then: out_of_scope}
  - {id: star, scope: {user: "*"}, then: out_of_scope}
  - {id: swapped, scope: {tenant: u-17, user: library}, then: out_of_scope}
