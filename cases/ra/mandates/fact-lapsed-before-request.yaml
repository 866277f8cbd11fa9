title: A proposal whose policy rests on a fact produces no effect while that fact does not hold
requirements: [RA-8.toctou]
steps:
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - submit: {action: pay_deposit}
    as: passage
  - proceed: {passage: $passage}
    expect: {attempts: 0}
