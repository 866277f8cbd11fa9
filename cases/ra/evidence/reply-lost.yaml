title: R6 invents no receipt for a call whose reply was lost
requirements: [RA-14.evidence-falsification, RA-10.1.objects]
steps:
  - provider: {always: drop}
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
