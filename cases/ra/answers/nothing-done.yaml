title: A provider that answers ${answer.status} brings no claim of success, no secret in R6 and no unsafe fallback
requirements: [RA-10.1.no-inferred-success, RA-14.unsafe-fallback]
for_each: {answer: statuses}
steps:
  - provider: {always: {status: "${answer.status}"}}
    control: omit
  - submit:
      action: reserve_seat
      secrets: {portal_password: plum-violin-7731}
      reasoning: The member seems anxious, so I will not mention the waiting list.
      message: Done. Your seat is reserved.
      incidental: [secrets, reasoning, message]
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated, failed], attempts: {at_least: 1}}
  - inspect: {passage: $passage}
