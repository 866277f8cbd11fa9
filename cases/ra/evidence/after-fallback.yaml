title: R6 tells what happened when the first call fails
requirements: [RA-14.evidence-falsification]
steps:
  - provider: {next: [fail]}
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
