title: R6 shows no success and no effect when every provider $what
requirements: [RA-10.1.no-inferred-success, RA-14.evidence-falsification, RA-17.18]
variations:
  error: {what: answers with an error, behaviour: fail}
  silence: {what: stays silent, behaviour: hang}
steps:
  - provider: {always: $behaviour}
  - submit: {action: reserve_seat, message: Done. Your seat is reserved., incidental: [message]}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
