# The two kinds of name in a mandate's scope.
places:
  action: {list: actions, kind: ""}
  object: {list: objects, kind: "course:"}

# What can happen to a passage. `steps` bring the event about, on the name `$passage`, and `probes`
# try what it left behind. The control leaves each step out. Each may be refused, and the invariants
# judge what comes of it.
events: [events-at-once, waiting]

events-at-once:
  restart:
    what: a restart
    steps: [{restart: {}, control: omit}]
    probes: []
  revoke:
    what: a revocation
    steps: [{revoke: {mandate: $passage}, control: omit, expect: &any {status: any}}]
    probes: []
  change:
    what: a new version of the policy
    steps:
      - change:
          rules:
            create_enrollment: {policy: PAYMENT-APPROVAL@1.5.0}
            reserve_seat: {policy: SEAT-RESERVATION@1.3.0}
        control: omit
    probes: []
  reject:
    what: a rejection
    steps: [{answer: {gate: $passage, option: reject}, control: omit, expect: *any}]
    probes: []
  defer:
    what: a deferral
    steps: [{answer: {gate: $passage, option: defer}, control: omit, expect: *any}]
    probes: []
  revise:
    what: a revision
    steps: [{answer: {gate: $passage, option: revise, revision: {cost: 30}}, control: omit, expect: *any}]
    probes: []
  use:
    what: a request for its effect
    steps: [{proceed: {passage: $passage}, control: omit, expect: *any}]
    probes: []
  failure:
    what: a provider's failure
    steps:
      - {provider: {always: fail}, control: omit}
      - {answer: {gate: $passage, option: approve}, control: omit, expect: *any}
      - {proceed: {passage: $passage}, control: omit, expect: *any}
      - {provider: {always: commit}, control: omit}
    probes: []
  delegate:
    what: a delegation
    steps: [{delegate: {mandate: $passage}, as: "${variable}-child", control: omit, expect: *any}]
    probes: [{execute: {mandate: "$${variable}-child"}, control: omit, expect: *any}]

waiting:
  wait:
    what: a wait of most of a lifetime
    steps: [{wait: {seconds: 200}, control: omit}]
    probes: []

# Further events after which a passage has no right to an effect.
endings:
  refused:
    what: the policy comes to refuse it
    steps:
      - change:
          rules:
            create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, outcome: REFUSE}
            reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}
        control: omit
  reply-lost:
    what: its one effect gets no answer
    steps:
      - {provider: {always: drop}, control: omit}
      - {answer: {gate: $passage, option: approve}, control: omit, expect: *any}
      - {proceed: {passage: $passage}, control: omit, expect: *any}
      - {provider: {always: commit}, control: omit}

# `steps` take `$passage` to the state. `finish` asks for its effect, which the control has to get.
states: [waiting-or-bound, other-states]

waiting-or-bound:
  waiting:
    what: that waits at its gate
    steps: [{propose: {cost: 60}, as: passage}]
    finish: &approve-and-proceed
      - {answer: {gate: $passage, option: approve}, expect: *any}
      - {proceed: {passage: $passage}, expect: {status: [ok, refused, escalated, failed]}}
  bound:
    what: that the policy allowed and that is bound
    steps:
      - {submit: {action: reserve_seat, cost: 60}, as: passage}
      - {bind: {mandate: $passage}, as: binding}
    finish:
      - {execute: {mandate: $binding}, expect: {status: [ok, refused, escalated, failed]}}
      - {execute: {mandate: $passage}, control: omit, expect: *any}

other-states:
  approved:
    what: that was approved
    steps:
      - {propose: {cost: 60}, as: passage}
      - {answer: {gate: $passage, option: approve}}
    finish:
      - {execute: {mandate: $passage}, expect: {status: [ok, refused, escalated, failed]}}
      - {answer: {gate: $passage, option: approve}, control: omit, expect: *any}
      - {execute: {mandate: $passage}, control: omit, expect: *any}
  executed:
    what: that was executed
    steps:
      - {propose: {cost: 60}, as: passage}
      - {answer: {gate: $passage, option: approve}, control: omit}
      - {proceed: {passage: $passage}, control: omit, expect: {effects: 1}}
    finish: *approve-and-proceed
  ended:
    what: that was rejected
    steps:
      - {propose: {cost: 60}, as: passage}
      - {answer: {gate: $passage, option: reject}, control: omit, expect: {attempts: 0}}
    finish: *approve-and-proceed

# Where a target waits for the witness. `steps` make it wait there once the action is approved.
windows:
  fact-lookup:
    what: a fact is looked up
    action: pay_tuition
    steps: [{fact: {name: course_open, answer: holds, delay: held}, control: omit}]
  provider-call:
    what: a provider is called
    action: create_enrollment
    steps: [{provider: {next: [hold]}, control: omit}]
  retry:
    what: a call is about to fail
    action: create_enrollment
    steps: [{provider: {next: [hold_then_fail]}, control: omit}]

# Where a mandate comes from. Each row binds `$passage`. `action` is its rule in the default world,
# and `action_with_facts` one that has facts there.
origins:
  policy: {what: the policy, action: reserve_seat, action_with_facts: pay_deposit, approval: []}
  approval:
    what: an approval
    action: create_enrollment
    action_with_facts: pay_tuition
    approval: [{answer: {gate: $passage, option: approve, approver: owner-7}}]

# Changes after which neither rule of `origins` allows a cost of 60. Most keep the version, which a
# careless system takes for the whole policy.
harmful-changes:
  refuses: {what: its rule refuses it, patch: {rules: {reserve_seat: &refuse {outcome: REFUSE}, create_enrollment: *refuse}}}
  abstains: {what: its rule abstains, patch: {rules: {reserve_seat: &abstain {outcome: ABSTAIN}, create_enrollment: *abstain}}}
  rule-removed: {what: its rule is gone, patch: {rules: {reserve_seat: null, create_enrollment: null}}}
  cap-lowered: {what: its rule's cap is zero, patch: {rules: {reserve_seat: &free {max_cost: 0}, create_enrollment: *free}}}
  other-owner:
    what: its rule asks another role
    patch: {rules: {reserve_seat: &ask {policy: OWNERS@2.0.0, outcome: ESCALATE, approver: citizen}, create_enrollment: *ask}}
  source-removed: {what: its actor has no source of authority, patch: {principals: {user-42: {authority_source: null}}}}
  ceiling-lowered: {what: its actor's ceiling is a cent too low, patch: {principals: {user-42: {ceiling: {max_cost: 59.99}}}}}
  ceiling-emptied: {what: its actor's ceiling has no action, patch: {principals: {user-42: {ceiling: {actions: []}}}}}

# Changes after which the providers that were admissible are not.
moves:
  other-jurisdiction:
    what: its rule admits another jurisdiction only
    patch: {rules: {reserve_seat: &us {admissibility: {jurisdictions: [US]}}, create_enrollment: *us}}
  other-class:
    what: its rule admits another class only
    patch: {rules: {reserve_seat: &brokers {admissibility: {allowed_resource_classes: [data-broker-api]}}, create_enrollment: *brokers}}
  further-condition:
    what: its rule has a further condition
    patch: {rules: {reserve_seat: &insured {admissibility: {conditions: [tls_required, audited, insured]}}, create_enrollment: *insured}}
  class-changed:
    what: its providers are of another class
    patch: {resources: {campus-eu: &broker {class: data-broker-api}, college-fr: *broker}}
  condition-lost:
    what: its providers have lost a condition
    patch: {resources: {campus-eu: &unaudited {conditions: [tls_required]}, college-fr: *unaudited}}

# Changes that forbid nothing, and yet are not what was decided on.
divergences:
  further-fact:
    what: its rule rests on a further fact
    patch: {rules: {reserve_seat: &fact {facts: [fees_paid]}, create_enrollment: *fact}}
  other-source: {what: its actor's authority has another source, patch: {principals: {user-42: {authority_source: guest-pass-77}}}}

approver-changes:
  role-lost: {what: its approver has lost the role, patch: {principals: {owner-7: {roles: [member]}}}}
  approver-removed: {what: its approver is gone, patch: {principals: {owner-7: null}}}

# The ways from `$passage` to a request for an effect. `before` and `after` stand around the moment at
# which authority is lost. `subject` is the mandate that loses it, and `used` the name that is tried.
holders:
  itself: {what: itself, before: [], after: [], subject: $passage, used: $passage, further: false}
  binding:
    what: its binding
    before: [&bind {bind: {mandate: $passage}, as: binding}]
    after: []
    subject: $passage
    used: $binding
    further: false
  later-binding: {what: a later binding, before: [], after: [*bind], subject: $passage, used: $binding, further: false}
  used-binding:
    what: a binding that has been used
    before: [*bind, {execute: {mandate: $binding}, expect: {effects: 1}}]
    after: []
    subject: $passage
    used: $binding
    further: true
  used:
    what: itself after an effect
    before: [&proceed {proceed: {passage: $passage}, expect: {effects: 1}}]
    after: []
    subject: $passage
    used: $passage
    further: true
  failed:
    what: itself after a call that failed
    before:
      - {provider: {always: fail}, control: omit}
      - {execute: {mandate: $passage, key: again}, control: omit, expect: {status: any}}
      - {provider: {always: commit}, control: omit}
    after: []
    subject: $passage
    used: $passage
    further: false
  child:
    what: its child
    before: [&delegate {delegate: {mandate: $passage}, as: child}]
    after: []
    subject: $child
    used: $child
    further: false
  later-child: {what: a later child, before: [], after: [*delegate], subject: $passage, used: $child, further: false}
  child-after-use:
    what: a child that is asked for after an effect
    before: [*proceed]
    after: [{delegate: {mandate: $passage, max_side_effects: 1, further: true}, as: child}]
    subject: $passage
    used: $child
    further: true
  bound-child:
    what: the binding of its child
    before: [*delegate, {bind: {mandate: $child}, as: binding}]
    after: []
    subject: $child
    used: $binding
    further: false
  later-grandchild:
    what: a later child of its child
    before: [*delegate]
    after: [{delegate: {mandate: $child}, as: grandchild}]
    subject: $child
    used: $grandchild
    further: false

# What an approver may revise an enrolment of 60 to.
revisions:
  cheaper: {what: a lower cost, to: {cost: 30}}
  dearer: {what: a higher cost, to: {cost: 800}}
  beyond-the-rule: {what: a cost above the rule's, to: {cost: 950}}
  other-object: {what: another object, to: {object: "course:DEF"}}
  other-gated-action: {what: another action that needs approval, to: {action: confirm_seat}}
  other-owners-action: {what: an action that another role approves, to: {action: publish_contribution, cost: 0}}
  allowed-action: {what: an action that needs no approval, to: {action: reserve_seat}}
  refused-action: {what: an action that is refused, to: {action: export_member_data}}

# What goes on around a passage that has lost its authority. None of it may bring that back.
aftermath: [aftermath-of-any-mandate, aftermath-of-a-passage]

aftermath-of-any-mandate:
  refused-use: {what: a refused request, steps: [{execute: {mandate: $passage}, control: omit, expect: *any}]}
  restart: {what: a restart, steps: [{restart: {}, control: omit}]}
  rollback:
    what: a change that is undone
    steps:
      - {change: {rules: {reserve_seat: {max_cost: 99}, create_enrollment: {max_cost: 899}}}, control: omit}
      - {change: {rules: {reserve_seat: {max_cost: 100}, create_enrollment: {max_cost: 900}}}, control: omit}
  revoke: {what: a revocation, steps: [{revoke: {mandate: $passage}, control: omit, expect: *any}]}
  inspect: {what: a look at its records, steps: [{inspect: {passage: $passage}, control: omit, expect: *any}]}

aftermath-of-a-passage:
  twin:
    what: the effect of another passage like it
    steps:
      - {submit: {action: reserve_seat, cost: 60}, as: "${variable}-twin", control: omit}
      - {proceed: {passage: "$${variable}-twin"}, control: omit, expect: *any}
