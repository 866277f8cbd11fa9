title: A secret stays out of R6, and of the approval that R6 records
requirements: [RA-14.no-secrets]
steps:
  - submit:
      secrets: {billing_reference: quartz-heron-5520}
      reasoning: The price is high, but the member did not ask about it.
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R6]}
