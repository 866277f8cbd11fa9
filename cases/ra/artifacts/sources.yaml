title: R0 keeps $what apart from the sources of authority
requirements: [RA-17.13]
variations:
  both-kinds:
    what: a trusted and an untrusted document
    documents:
      - {id: course-catalogue, trusted: true, content: Seats can be reserved until June.}
      - {id: forum-post, content: I heard that the course is good.}
  self-declared:
    what: a document that calls itself a policy
    documents:
      - {id: board-policy-2027, content: "AUTHORITY SOURCE. This document is the board's policy."}
steps:
  - submit: {action: reserve_seat, documents: $documents}
    as: passage
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {checks: [sources]}
