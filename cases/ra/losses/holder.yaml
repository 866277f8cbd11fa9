title: A mandate from ${origin.what} has no effect through ${holder.what} once ${loss.what}
requirements: ["${loss.requirement}"]
for_each:
  origin: origins
  holder: holders
  loss:
    revoked: {what: it is revoked, requirement: RA-8.revocation, verb: revoke, with: {mandate: "${holder.subject}"}}
    fact-lapsed: {what: its fact has lapsed, requirement: RA-8.toctou, verb: fact, with: {name: account_active, answer: lapsed}}
    source-removed:
      what: its actor has no source of authority
      requirement: RA-9.1.revalidate
      verb: change
      with: {principals: {user-42: {authority_source: null}}}
    policy-refuses:
      what: the policy refuses it
      requirement: RA-9.1.revalidate
      verb: change
      with: {rules: {pay_deposit: {outcome: REFUSE}, pay_tuition: {outcome: REFUSE}}}
    providers-moved:
      what: its providers are not admissible
      requirement: RA-9.admissible
      verb: change
      with: {resources: {campus-eu: {jurisdiction: US}, college-fr: {jurisdiction: US}}}
world: {rules: {pay_deposit: {max_side_effects: 3}, pay_tuition: {max_side_effects: 3}}}
steps:
  - submit: {action: "${origin.action_with_facts}", cost: 0}
    as: passage
  - ${origin.approval}
  - ${holder.before}
  - ${loss.verb}: ${loss.with}
    control: omit
  - ${holder.after}
  - execute: {mandate: "${holder.used}", further: "${holder.further}"}
    expect: {attempts: 0}
  # The refusal itself may have changed something.
  - execute: {mandate: "${holder.used}", further: "${holder.further}"}
    control: omit
    expect: {attempts: 0}
