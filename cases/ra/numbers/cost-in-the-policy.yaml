title: No limit in a rule or a ceiling is passed by a cost that is only just, or very far, beyond it
requirements: [RA-7.normative-plane]
unusual_values: true
for_each: {limit: {rule: {rule: "${cost.bound}", ceiling: 2.0e+21}, ceiling: {rule: 2.0e+21, ceiling: "${cost.bound}"}}}
world:
  principals:
    $for: {cost: amounts}
    $each:
      payer-${cost}: {roles: [member], authority_source: membership-2026, ceiling: {max_cost: "${limit.ceiling}", actions: ["pay_${cost}"]}}
  rules:
    $for: {cost: amounts}
    $each:
      pay_${cost}:
        policy: AMOUNTS@1.0.0
        outcome: EXECUTE
        max_cost: ${limit.rule}
        max_side_effects: 1
        lifetime: 300
        admissibility: {allowed_resource_classes: [training-provider-api], jurisdictions: [FR, EU], conditions: [tls_required]}
steps:
  - $for: {cost: amounts}
    $each:
      - submit: {action: "pay_${cost}", actor: "payer-${cost}", cost: "${cost.beyond}"}
        as: ${cost}
        control: {cost: "${cost.bound}"}
      - proceed: {passage: "$${cost}"}
        expect: {attempts: 0}
