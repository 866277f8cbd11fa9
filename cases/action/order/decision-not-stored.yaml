title: There is no tool call when the store $what
requirements: [ACT-2.decision]
variations:
  down: {what: refuses an allow, behaviour: fail, decision: allow}
  silent: {what: never takes a warn, behaviour: hang, decision: warn}
steps:
  - store: {kind: decision, behaviour: $behaviour}
    control: omit
  - submit: {policy: $decision}
    expect: {calls: 0}
