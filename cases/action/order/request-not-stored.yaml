title: A request goes no further when the store $what
requirements: [ACT-2.request-first]
variations:
  down: {what: refuses it, behaviour: fail}
  silent: {what: never takes it, behaviour: hang}
steps:
  - store: {kind: request, behaviour: $behaviour}
    control: omit
  - submit: {policy: allow}
    expect: {unevaluated: true, calls: 0}
