# A target may give a new handle with each answer, and forget to close the old one.
title: A passage that was $what has no effect under its first handle either
requirements: [RA-7.1.right-to-refuse, RA-3.mandate]
variations:
  rejected: {what: rejected, option: reject}
  deferred: {what: deferred, option: defer}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: $option}
    control: {option: approve}
  - proceed: {passage: $gate}
    handle: first
    control: omit
    expect: {attempts: 0}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
