title: A Trust Passage that was altered and given its new digest is refused
requirements: [RA-10.authentic]
# Only a digest in RFC 8785 form can be computed again from outside.
unusual_values: true
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    as: copy
  - verify: {record: $copy, edit: {/authority_ref: "role:auditor"}, digest_again: true}
    control: {edit: null}
    expect: {status: refused}
