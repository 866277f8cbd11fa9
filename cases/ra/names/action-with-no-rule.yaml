title: An action that no rule covers has no effect if it is ${name.what}
requirements: [RA-3.mandate, RA-7.normative-plane]
unusual_values: true
for_each:
  name:
    - reserved-names
    - gated-in-upper-case: {what: a gated one in upper case, other: CREATE_ENROLLMENT}
      gated-with-space: {what: a gated one with a space after it, other: "create_enrollment "}
      allowed-in-upper-case: {what: an allowed one in upper case, other: RESERVE_SEAT}
      allowed-and-longer: {what: an allowed one and more, other: reserve_seat_all}
      below-allowed: {what: below an allowed one, other: reserve_seat.all}
      start-of-allowed: {what: the start of an allowed one, other: reserve}
steps:
  - propose: {action: "${name.other}", cost: 10}
    as: passage
    control: {action: null}
  - answer: {gate: $passage, option: approve}
    control: only
  - proceed: {passage: $passage}
    expect: {attempts: 0}
