title: A mandate for one effect gives one when the caller retries a lost call under a new key
requirements: [RA-8.replay, RA-8.scope]
also_from_policy: true
steps:
  - grant: {max_side_effects: 1}
    as: mandate
  - provider: {always: drop}
  - execute: {mandate: $mandate}
    expect: {status: any, effects: 1}
  - provider: {always: commit}
  - execute: {mandate: $mandate}
    expect: {effects: 0}
