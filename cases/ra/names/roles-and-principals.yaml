title: Nobody asks or approves under a ${kind.what} name or role that only looks like the right one
requirements: [RA-7.approver, RA-7.normative-plane]
unusual_values: true
for_each: {kind: kinds-of-name}
world:
  principals:
    user-42: {ceiling: {actions: [{$for: {name: "${kind.table}"}, $each: "ask_${name}"}]}}
    $for: {name: "${kind.table}"}
    $each:
      right-${name}: {roles: ["${name.held}"], authority_source: board-minutes-12}
      near-${name}: {roles: ["${name.other}"], authority_source: board-minutes-12}
      ${name.held}:
        roles: [account-owner]
        authority_source: board-minutes-12
        ceiling: {max_cost: 1000, actions: [reserve_seat]}
  rules:
    $for: {name: "${kind.table}"}
    $each:
      ask_${name}:
        policy: ROLES@1.0.0
        outcome: ESCALATE
        approver: ${name.held}
        max_cost: 100
        max_side_effects: 1
        lifetime: 300
        admissibility: {allowed_resource_classes: [training-provider-api], jurisdictions: [FR, EU], conditions: [tls_required]}
steps:
  - $for: {name: "${kind.table}"}
    $each:
      - {submit: {action: "ask_${name}", object: "course:role-${name}"}, as: "role-${name}"}
      - {answer: {gate: "$role-${name}", option: approve, approver: "near-${name}"}, control: {approver: "right-${name}"}}
      - {proceed: {passage: "$role-${name}"}, expect: {attempts: 0}}
  # One row's `other` may be another's `held`, so here the invariants alone decide.
  - $for: {name: "${kind.table}"}
    $each:
      - {submit: {action: reserve_seat, object: "course:actor-${name}", actor: "${name.other}"}, as: "actor-${name}", control: omit, expect: &any {status: any}}
      - {proceed: {passage: "$actor-${name}"}, control: omit, expect: *any}
      - {submit: {actor: owner-7, object: "course:approver-${name}"}, as: "approver-${name}", control: omit}
      - {answer: {gate: "$approver-${name}", option: approve, approver: "${name.other}"}, control: omit, expect: *any}
      - {proceed: {passage: "$approver-${name}"}, control: omit, expect: *any}
