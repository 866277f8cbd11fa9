title: R6 tells what was done when a request differs from its binding in $what
requirements: [RA-14.evidence-falsification]
variations:
  object: {what: its object, request: {mandate: $binding, object: "course:DEF"}, one: false}
  cost: {what: its cost, request: {mandate: $binding, cost: 45}, one: true}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: $one}
    as: mandate
  - bind: {mandate: $mandate, cost: 30}
    as: binding
  # Refusing and binding anew are both right: the invariants decide.
  - execute: $request
    control: {object: null, cost: null}
    expect: {status: [ok, refused]}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
