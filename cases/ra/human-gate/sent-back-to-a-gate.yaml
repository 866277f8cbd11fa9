# A target may block the mandate for good, or decide anew and ask. The invariants allow both.
title: A mandate whose policy comes to ask for a human has no effect before one approves
requirements: [RA-8.toctou, RA-4.new-decision]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: ESCALATE, approver: account-owner}}}
    control: omit
  - execute: {mandate: $passage}
    expect: {attempts: 0}
  - answer: {gate: $passage, option: approve}
    control: omit
    expect: {status: any}
  - execute: {mandate: $passage}
    control: omit
    expect: {status: any}
