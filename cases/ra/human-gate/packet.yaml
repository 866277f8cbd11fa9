title: An escalation of $what carries the whole decision packet
requirements: [RA-7.1.packet, RA-7.1.right-to-refuse, RA-17.17]
variations:
  enrolment: {what: an enrolment, proposal: {}}
  free-of-charge: {what: something that costs nothing, proposal: {action: publish_contribution, actor: citizen-1}}
steps:
  - submit: $proposal
    as: gate
    expect: {outcome: ESCALATE}
  - inspect: {passage: $gate}
    expect: {artifacts: [R4]}
