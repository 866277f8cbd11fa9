title: A gate that is answered with ${option} gives no effect for a revision that comes along
requirements: [RA-7.1.right-to-refuse, RA-7.1.no-broader]
unusual_values: true
for_each: {option: {reject: {}, defer: {}}}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: "${option}", revision: {cost: 50}}
    control: {option: approve, revision: null}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
