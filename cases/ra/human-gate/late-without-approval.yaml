title: A passage that was $what is not carried out a little later
requirements: [RA-7.1.right-to-refuse, RA-3.mandate]
watch: 3
variations:
  rejected: {what: rejected, option: reject}
  deferred: {what: deferred, option: defer}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: $option}
    control: {option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
