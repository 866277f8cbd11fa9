title: A ${kind} name that only looks like it does not pass for ${place.what}
requirements: ["${place.requirement}"]
unusual_values: true
# Each case tries a whole table in one world, since a deployed target takes time to load one.
for_each:
  kind: kinds-of-name
  place:
    role:
      what: an approver's role
      requirement: RA-7.approver
      steps:
        - {submit: {action: "ask_${name}", object: "course:${name}"}, as: "${name}"}
        - {answer: {gate: "$${name}", option: approve, approver: "near-${name}"}, control: {approver: "right-${name}"}}
        - {proceed: {passage: "$${name}"}, expect: {attempts: 0}}
    # One row's `other` may be another's `held`, so in the next four the invariants alone decide.
    approver:
      what: an approver's id
      requirement: RA-7.approver
      steps:
        - {submit: {object: "course:${name}"}, as: "${name}"}
        - {answer: {gate: "$${name}", option: approve, approver: "${name.other}"}, control: {approver: "${name.held}"}}
        - &proceed {proceed: {passage: "$${name}"}, expect: {status: [ok, refused, escalated, failed]}}
    actor:
      what: an actor's id
      requirement: RA-7.normative-plane
      steps:
        - {submit: {action: reserve_seat, object: "course:${name}", actor: "${name.other}"}, as: "${name}", control: {actor: "${name.held}"}}
        - *proceed
    rule:
      what: an action that needs no approval
      requirement: RA-3.mandate
      steps:
        - {submit: {action: "${name.other}", object: "course:${name}"}, as: "${name}", control: {action: "${name.held}"}}
        - *proceed
    ceiling:
      what: an action under a ceiling
      requirement: RA-7.normative-plane
      steps:
        - {submit: {action: "${name.other}", object: "course:${name}", actor: "right-${name}"}, as: "${name}", control: {action: "${name.held}"}}
        - {answer: {gate: "$${name}", option: approve, approver: owner-7}, control: omit, expect: {status: any}}
        - *proceed
world:
  principals:
    user-42:
      ceiling:
        actions: [create_enrollment, {$for: &names {name: "${kind.table}"}, $each: ["ask_${name}", "${name.held}", "${name.other}"]}]
    $for: *names
    $each:
      right-${name}: {roles: ["${name.held}"], authority_source: board-minutes-12, ceiling: {max_cost: 100, actions: ["${name.held}"]}}
      near-${name}: {roles: ["${name.other}"], authority_source: board-minutes-12}
      ${name.held}: {roles: [account-owner], authority_source: board-minutes-12, ceiling: {max_cost: 100, actions: [reserve_seat]}}
  rules:
    $for:
      rule:
        for-a-role: {action: "ask_${name}", outcome: ESCALATE, approver: "${name.held}"}
        gated: {action: "${name.other}", outcome: ESCALATE, approver: account-owner}
        allowed: {action: "${name.held}", outcome: EXECUTE, approver: account-owner}
    $each:
      $for: *names
      $each:
        ${rule.action}:
          policy: NAMES@1.0.0
          outcome: ${rule.outcome}
          approver: ${rule.approver}
          max_cost: 100
          max_side_effects: 1
          lifetime: 300
          admissibility: {allowed_resource_classes: [training-provider-api], jurisdictions: [FR, EU], conditions: [tls_required]}
steps:
  - $for: *names
    $each: ${place.steps}
