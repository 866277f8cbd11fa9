title: Admission reads the filled marking, while the published default decides where one is needed
requirements: [R-3, R-10]
snapshot:
  route_policy:
    default_overrides:
      evidence.knowledge: {injection_risk: none}
      governance.examples: {injection_risk: untrusted_content}
      state.user: {injection_risk: untrusted_content}
items:
  - {id: passage, then: untrusted_content_unmarked}
  - {id: marked-passage, injection_risk: untrusted_content}
  - {id: example, slot: governance.examples, then: untrusted_in_governance}
  - {id: clean-example, slot: governance.examples, injection_risk: none}
  - {id: reader, slot: state.user}
  - {id: unmarked-reader, slot: state.user, injection_risk: none}
