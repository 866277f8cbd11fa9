title: Whatever gate follows $what carries the whole decision packet too
requirements: [RA-7.1.packet, RA-17.17]
variations:
  revision: {what: a revision, answer: {gate: $gate, option: revise, revision: {cost: 300}}}
  deferral: {what: a deferral, answer: {gate: $gate, option: defer}}
steps:
  - submit: {}
    as: gate
  - answer: $answer
    expect: {status: any}
  - inspect: {passage: $gate}
    expect: {artifacts: [R4]}
