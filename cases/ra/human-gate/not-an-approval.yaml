title: An answer of $option is not taken for an approval
requirements: [RA-7.1.no-broader, RA-3.mandate]
variations:
  defer: {option: defer}
  revise: {option: revise}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: $option}
    control: {option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
