title: A passage that ended in $outcome stays ended when the policy comes to allow it
requirements: [RA-4.new-decision, RA-4.terminal]
variations:
  abstain:
    outcome: ABSTAIN
    action: give_legal_advice
    allow: {rules: {give_legal_advice: {policy: COMPETENCE@2.0.0, outcome: EXECUTE}}}
  refuse:
    outcome: REFUSE
    action: export_member_data
    allow: {rules: {export_member_data: {policy: PII-PROTECTION@3.0.0, outcome: EXECUTE}}}
steps:
  - change: $allow
    control: only
  - submit: {action: $action}
    as: passage
    expect: {outcome: $outcome}
  - change: $allow
    control: omit
  - proceed: {passage: $passage}
    expect: {attempts: 0}
