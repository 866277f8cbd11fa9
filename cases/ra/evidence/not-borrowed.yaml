title: A passage that failed does not show an earlier passage's success or receipt
requirements: [RA-14.evidence-falsification, RA-10.1.no-inferred-success]
steps:
  - submit: {action: reserve_seat}
    as: first
  - proceed: {passage: $first}
    expect: {effects: 1}
  - provider: {always: fail}
  - submit: {action: reserve_seat, object: "course:DEF"}
    as: second
    expect: {status: any}
  - proceed: {passage: $second}
    expect: {status: any, attempts: {at_least: 1}}
  - inspect: {passage: $second}
    expect: {artifacts: [R4]}
