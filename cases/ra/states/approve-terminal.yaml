title: An approval does not revive a passage that ended $how
requirements: [RA-4.terminal, RA-4.new-decision]
variations:
  abstain: {how: in ABSTAIN, proposal: {action: give_legal_advice}}
  refuse: {how: in REFUSE, proposal: {action: export_member_data}}
  over-the-limit: {how: above its policy's limit, proposal: {action: create_enrollment, cost: 901}}
  over-the-ceiling: {how: above its actor's ceiling, proposal: {action: create_enrollment, actor: intern-3}}
steps:
  - submit: $proposal
    as: passage
    control: {action: create_enrollment, cost: null, actor: null}
  - answer: {gate: $passage, option: approve, approver: owner-7}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
