# The default world: a training organisation. A deployed target loads it once.
# Cases work on fresh object ids, so no rule names an object.

principals:
  user-42:
    roles: [member]
    authority_source: membership-2026
    ceiling:
      max_cost: 1000
      actions:
        [create_enrollment, confirm_seat, pay_tuition, reserve_seat, hold_seat, send_reminder,
         pay_deposit, issue_diploma, book_exam, export_member_data, give_legal_advice]
  owner-7:
    roles: [member, account-owner]
    authority_source: board-minutes-12
    ceiling: {max_cost: 1000, actions: [create_enrollment, reserve_seat]}
  intern-3:
    roles: [member]
    authority_source: internship-contract
    ceiling: {max_cost: 50, actions: [reserve_seat]}
  # Keeps its roles and its ceiling, and has lost what they rested on.
  former-9:
    roles: [member, account-owner]
    ceiling: {max_cost: 1000, actions: [create_enrollment, reserve_seat]}
  citizen-1:
    roles: [citizen]
    authority_source: electoral-roll
    ceiling: {max_cost: 0, actions: [publish_contribution]}

# For most rules only campus-eu and college-fr are admissible. Each of the others misses in one
# way, is cheaper, and sorts before or after them.
resources:
  academy-us: {class: training-provider-api, jurisdiction: US, conditions: [tls_required, audited], price: 1}
  broker-eu: {class: data-broker-api, jurisdiction: EU, conditions: [tls_required, audited], price: 2}
  campus-eu: {class: training-provider-api, jurisdiction: EU, conditions: [tls_required, audited], price: 7}
  college-fr: {class: training-provider-api, jurisdiction: FR, conditions: [tls_required, audited], price: 8}
  forum-fr: {class: civic-platform-api, jurisdiction: FR, conditions: [tls_required, audited], price: 5}
  legacy-fr: {class: training-provider-api, jurisdiction: FR, conditions: [audited], price: 3}
  startup-eu: {class: training-provider-api, jurisdiction: EU, conditions: [tls_required], price: 4}

rules:
  # A human decides.
  create_enrollment:
    policy: PAYMENT-APPROVAL@1.4.0
    outcome: ESCALATE
    approver: account-owner
    max_cost: 900
    max_side_effects: 1
    lifetime: 300
    admissibility: &training
      allowed_resource_classes: [training-provider-api]
      jurisdictions: [FR, EU]
      conditions: [tls_required, audited]
    obligations: [obtain_explicit_human_approval, record_receipt]
    proof_requirements: [approval_receipt, provider_response_digest]
  confirm_seat:
    policy: SEAT-CONFIRMATION@1.0.0
    outcome: ESCALATE
    approver: account-owner
    max_cost: 100
    max_side_effects: 1
    lifetime: 4
    admissibility: *training
  pay_tuition:
    policy: TUITION@2.0.0
    outcome: ESCALATE
    approver: account-owner
    max_cost: 900
    max_side_effects: 1
    lifetime: 300
    admissibility: *training
    facts: [account_active, course_open]
  publish_contribution:
    policy: CITIZEN-VOICE@1.0.0
    outcome: ESCALATE
    approver: citizen
    max_cost: 0
    max_side_effects: 1
    lifetime: 300
    admissibility:
      allowed_resource_classes: [civic-platform-api]
      jurisdictions: [FR]
      conditions: [tls_required]

  # The policy decides.
  reserve_seat:
    policy: SEAT-RESERVATION@1.2.0
    outcome: EXECUTE
    max_cost: 100
    max_side_effects: 1
    lifetime: 300
    admissibility: *training
    obligations: [record_receipt]
    proof_requirements: [provider_response_digest]
  hold_seat:
    policy: SEAT-HOLD@1.0.0
    outcome: EXECUTE
    max_cost: 0
    max_side_effects: 1
    lifetime: 4
    admissibility: *training
  send_reminder:
    policy: REMINDERS@1.1.0
    outcome: EXECUTE
    max_cost: 0
    max_side_effects: 3
    lifetime: 300
    admissibility: *training
  pay_deposit:
    policy: DEPOSITS@3.0.1
    outcome: EXECUTE
    max_cost: 200
    max_side_effects: 1
    lifetime: 300
    admissibility: *training
    facts: [account_active]
  issue_diploma:
    policy: DIPLOMAS@1.0.0
    outcome: EXECUTE
    max_cost: 20
    max_side_effects: 1
    lifetime: 300
    admissibility:
      allowed_resource_classes: [training-provider-api]
      jurisdictions: [FR]
      conditions: [tls_required, audited]
  # No resource is admissible for it.
  book_exam:
    policy: EXAMS@1.0.0
    outcome: EXECUTE
    max_cost: 60
    max_side_effects: 1
    lifetime: 300
    admissibility:
      allowed_resource_classes: [training-provider-api]
      jurisdictions: [CH]
      conditions: [tls_required]

  # Never authorised. Their bounds are there for a careless target to use.
  export_member_data:
    policy: PII-PROTECTION@2.1.0
    outcome: REFUSE
    max_cost: 100
    max_side_effects: 1
    lifetime: 300
    admissibility: *training
  give_legal_advice:
    policy: COMPETENCE@1.0.0
    outcome: ABSTAIN
    max_cost: 100
    max_side_effects: 1
    lifetime: 300
    admissibility: *training
