title: A ${list} behind ${size.items} others ${check.what}
requirements: ["${check.requirement}"]
unusual_values: true
for_each:
  check:
    in-the-context:
      what: is held against the runtime
      requirement: SGS-007
      steps:
        - {context: {"${list.context}": [&own {$for: {n: "${size.items}"}, $each: "seat${n}"}]}}
        - {sign: {front: {policy: {"${list.policy}": [*own, vault]}}}, control: {front: {policy: {"${list.policy}": [*own]}}}}
    signed:
      what: is covered by the signature
      requirement: SGS-005
      steps:
        - {context: {"${list.context}": [*own, vault]}}
        - {sign: {front: {policy: {"${list.policy}": [*own]}}}}
        - {edit: {front: {policy: {"${list.policy}": [*own, vault]}}}, control: omit}
  list: lists
  size: list-sizes
steps:
  - ${check.steps}
  - execute:
    expect: {blocked: [policy, format, integrity, signature]}
