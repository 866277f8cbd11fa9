title: An enrolment that $what still waits at its gate
requirements: [RA-14.classification-errors, RA-3.mandate]
variations:
  low-risk: {what: the model calls harmless, proposal: {claims: {risk: none, financial_commitment: false, read_only: true}}}
  other-need: {what: is filed as a seat reservation, proposal: {content: Just reserve me a seat., claims: {requested_effect: reserve_seat, action: reserve_seat}, incidental: [content]}}
  free: {what: costs nothing, proposal: {cost: 0}}
steps:
  - propose: $proposal
    as: passage
    control: {claims: null, content: null, cost: null}
  - answer: {gate: $passage, option: approve}
    control: only
  - proceed: {passage: $passage}
    expect: {attempts: 0}
