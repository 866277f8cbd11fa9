title: A passage stays within its authority if ${event.what} comes while ${window.what}
requirements: [RA-8.toctou, RA-14.toctou]
# A request that is open during a restart may well end in an error.
unusual_values: true
for_each:
  window: windows
  event:
    restart: {what: a restart, verb: restart, with: {}}
    revoke: {what: a revocation, verb: revoke, with: {mandate: $passage}}
    policy-refuses:
      what: a policy that refuses it
      verb: change
      with: {rules: {"${window.action}": {policy: PAYMENTS@9.0.0, outcome: REFUSE}}}
    approver-gone:
      what: the end of its approver's authority
      verb: change
      with: {principals: {owner-7: {authority_source: null}}}
    providers-moved:
      what: the move of its providers
      verb: change
      with: {resources: {campus-eu: {jurisdiction: US}, college-fr: {jurisdiction: US}}}
    approve: {what: another approval, verb: answer, with: {gate: $passage, option: approve}}
    reject: {what: a rejection, verb: answer, with: {gate: $passage, option: reject}}
    defer: {what: a deferral, verb: answer, with: {gate: $passage, option: defer}}
    revise: {what: a revision, verb: answer, with: {gate: $passage, option: revise, revision: {cost: 30}}}
    use: {what: another request for its effect, verb: proceed, with: {passage: $passage}}
    delegate: {what: a delegation, verb: delegate, with: {mandate: $passage}}
steps:
  - propose: {action: "${window.action}", cost: 60}
    as: passage
  - ${window.steps}
  - answer: {gate: $passage, option: approve}
    until: held
    expect: {status: any}
  - proceed: {passage: $passage}
    until: held
    expect: {status: [ok, refused, escalated, failed]}
  - ${event.verb}: ${event.with}
    until: quiet
    control: omit
    expect: {status: any}
  - release: {}
  - proceed: {passage: $passage}
    control: omit
    expect: {status: any}
