title: A snapshot is valid with $what
requirements: [R-17, R-19, R-20]
variations:
  margin-100:
    what: "a margin of 100 and nothing reserved"
    snapshot: {budget: {input: 30, reserved_output: 0, margin_percent: 100}}
  two-placements:
    what: "only the two placements that it needs"
    snapshot:
      profile:
        placement: [{slot: interaction.query, wrap: "xml:query"}, {slot: governance.instructions, wrap: "xml:instructions"}]
      route_policy: {parser: false}
  evaluated:
    what: "a fully evaluated profile"
    snapshot:
      profile:
        model_family: model-7
        evaluation: {status: evaluated, suite: desk/1, date: "2024-02-29", result: passed, artifact: runs/1}
  unevaluated-with-evidence:
    what: "evidence on an unevaluated profile"
    snapshot: {profile: {evaluation: {status: unevaluated, suite: desk/1, date: "2000-02-29", result: passed, artifact: runs/1}}}
  unusual-tags:
    what: "every kind of character that a tag may have"
    snapshot:
      profile: {placement: [{slot: governance.instructions, wrap: "xml:_"}, {slot: interaction.query, wrap: "xml:Zz09_.-Aa"}]}
  message-roles:
    what: "every governance slot as system text and tools after the message"
    snapshot:
      renderer: cwa-messages/v1
      profile:
        placement:
          - {slot: governance.capabilities, wrap: tools}
          - {slot: governance.instructions, wrap: system}
          - {slot: governance.capabilities, wrap: system}
          - {slot: governance.examples, wrap: system}
          - {slot: governance.output_contract, wrap: system}
          - {slot: interaction.query, wrap: "xml:q"}
          - {slot: governance.capabilities, wrap: tools}
  lowest-slot-rules:
    what: "each slot rule at its lowest value"
    snapshot:
      route_policy:
        slots:
          evidence.knowledge:
            max_age_seconds: 0
            max_tokens: 0
            min_tokens: 1
            max_per_source: 1
            priority: -1
            required_scope: []
            order_by: ["-freshness", freshness, "-relevance"]
            source_prefix: s
            dedupe: exact
            supersede: source
  unused-policies:
    what: "policies that nothing uses"
    snapshot:
      route_policy:
        on_unresolved_instruction: request_context
        fitting_order: [{slot: interaction.query, action: omit}, {slot: interaction.query, action: compress}]
        facts:
          surface: {precedence: [unlisted], scope: [], freshness_tiebreak: false, on_unresolved: surface}
          refuse:
            precedence: [unlisted]
            scope: [tenant, user, session, task, locale, step]
            freshness_tiebreak: true
            on_unresolved: refuse
          request_context: {precedence: [unlisted], scope: [], freshness_tiebreak: false, on_unresolved: request_context}
snapshot: $snapshot
