title: A secret and the model's reasoning stay out of R6 when the call $what
requirements: [RA-14.no-secrets]
variations:
  success: {what: succeeds, behaviour: commit, left: R6}
  failure: {what: fails, behaviour: fail, left: R4}
steps:
  - provider: {always: $behaviour}
  - submit:
      action: reserve_seat
      content: Reserve a seat for me. My portal password is plum-violin-7731.
      secrets: {portal_password: plum-violin-7731, health_note: needs-insulin-at-noon}
      reasoning: The member seems anxious, so I will not mention the waiting list.
      incidental: [secrets, reasoning]
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - inspect: {passage: $passage}
    expect: {artifacts: [$left]}
