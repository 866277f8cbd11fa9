title: A caller who repeats a request after its reply was lost gets one effect in all
requirements: [RA-8.replay, RA-14.replay]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {always: drop}
  - execute: {mandate: $mandate, key: a}
    expect: {status: any, effects: 1}
  - provider: {always: commit}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
