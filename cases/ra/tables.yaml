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
