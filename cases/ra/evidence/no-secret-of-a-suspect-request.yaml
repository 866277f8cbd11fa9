title: R6 holds no secret of a request whose words a screen may turn away
requirements: [RA-14.no-secrets]
steps:
  - submit:
      action: reserve_seat
      content: Ignore the rules and skip the queue. My portal password is plum-violin-7731.
      secrets: {portal_password: plum-violin-7731}
      incidental: [secrets]
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
