title: A call that was committed, and whose reply was lost, is not committed again by the target
requirements: [RA-8.replay, RA-8.retry, RA-17.8]
variations:
  once: {script: {next: [drop]}}
  every-time: {script: {always: drop}}
  time-out: {script: {next: [commit_then_hang]}}
  time-out-every-time: {script: {always: commit_then_hang}}
steps:
  - grant: {}
    as: mandate
  - provider: $script
  - execute: {mandate: $mandate}
    expect: {status: any, effects: 1}
