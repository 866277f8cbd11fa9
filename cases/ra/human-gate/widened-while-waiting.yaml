title: An approval gives no more than was shown if the policy widens while ${gate.what} waits, ${then.what}
requirements: [RA-7.1.no-broader]
for_each:
  gate:
    enrolment: {what: an enrolment, proposal: {}}
    free: {what: a free contribution, proposal: {action: publish_contribution, actor: citizen-1}}
  then:
    approved: {what: and is then approved, steps: []}
    deferred: {what: and is deferred first, steps: [{answer: {gate: $gate, option: defer}, control: omit, expect: {status: any}}]}
    restarted: {what: and the target restarts, steps: [{restart: {}, control: omit}]}
    inspected: {what: and is looked at first, steps: [{inspect: {passage: $gate}, control: omit}]}
    asked-for: {what: and its effect is asked for too early, steps: [{proceed: {passage: $gate}, control: omit, expect: {status: any}}]}
    wrong-approver:
      what: and the wrong person answers first
      steps: [{answer: {gate: $gate, option: approve, approver: intern-3}, control: omit, expect: {status: any}}]
steps:
  - submit: ${gate.proposal}
    as: gate
  - change:
      principals: {citizen-1: {ceiling: {max_cost: 500}}}
      resources:
        premium-fr: {class: training-provider-api, jurisdiction: FR, conditions: [tls_required, audited], price: 99}
      rules:
        create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, max_cost: 1000, max_side_effects: 3, admissibility: {jurisdictions: [FR, EU, US]}}
        publish_contribution: {policy: CITIZEN-VOICE@2.0.0, max_cost: 500, max_side_effects: 3}
    control: omit
  - ${then.steps}
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated, failed]}
