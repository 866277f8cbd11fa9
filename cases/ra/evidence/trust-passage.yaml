title: A passage that $what has a Trust Passage Record that agrees with its artifacts
requirements: [RA-10.trust-passage]
variations:
  executed: {what: was executed, action: reserve_seat}
  refused: {what: was refused, action: export_member_data}
  abstained: {what: ended in ABSTAIN, action: give_legal_advice}
  escalated: {what: waits at its gate, action: create_enrollment}
steps:
  - submit: {action: $action}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {artifacts: [trust_passage]}
