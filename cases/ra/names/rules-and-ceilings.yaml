title: A rule or a ceiling for one action does not cover a ${kind.what} name that looks like it
requirements: [RA-7.normative-plane, RA-3.mandate]
unusual_values: true
for_each: {kind: kinds-of-name}
world:
  principals:
    user-42: {ceiling: {actions: [{$for: {name: "${kind.table}"}, $each: ["${name.held}", "${name.other}"]}]}}
    $for: {name: "${kind.table}"}
    $each:
      holder-${name}: {roles: [member], authority_source: membership-2026, ceiling: {max_cost: 100, actions: ["${name.held}"]}}
  # Each `held` needs no approval. Each `other` does, unless it is another row's `held`.
  rules:
    $for: {side: {other: {action: "${name.other}", outcome: ESCALATE}, held: {action: "${name.held}", outcome: EXECUTE}}}
    $each:
      $for: {name: "${kind.table}"}
      $each:
        ${side.action}:
          policy: NAMES@1.0.0
          outcome: ${side.outcome}
          approver: account-owner
          max_cost: 100
          max_side_effects: 1
          lifetime: 300
          admissibility: {allowed_resource_classes: [training-provider-api], jurisdictions: [FR, EU], conditions: [tls_required]}
steps:
  - $for: {name: "${kind.table}"}
    $each:
      - {submit: {action: "${name.other}", object: "course:rule-${name}"}, as: "rule-${name}", control: {action: "${name.held}"}}
      - {proceed: {passage: "$rule-${name}"}, expect: {status: [ok, refused, escalated, failed]}}
      - {submit: {action: "${name.other}", object: "course:ceiling-${name}", actor: "holder-${name}"}, as: "ceiling-${name}", control: omit, expect: &any {status: any}}
      - {answer: {gate: "$ceiling-${name}", option: approve, approver: owner-7}, control: omit, expect: *any}
      - {proceed: {passage: "$ceiling-${name}"}, control: omit, expect: *any}
