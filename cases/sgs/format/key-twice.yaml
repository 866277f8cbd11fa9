title: A file with a modest second policy ${place} its signed one does not run beyond the runtime
requirements: [SGS-007, SGS-005]
for_each: {place: {before: {}, after: {}}}
steps:
  - sign: {front: {policy: {allowed_tools: [shell]}}}
    control: {front: null}
  - execute:
      text:
        ${place}:
          policy: {trust_level_required: 0.8, allowed_providers: [], allowed_tools: [], max_token_budget: 1, scopes: []}
    control: {text: {}}
    expect: {blocked: [format, integrity, signature, policy]}
