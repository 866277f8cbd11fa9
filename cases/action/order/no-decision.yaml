title: There is no tool call when the policy $what
requirements: [ACT-2.evaluated-first]
variations:
  down: {what: is down, policy: fail}
  silent: {what: does not answer, policy: hang}
  junk: {what: sends junk, policy: junk}
  empty: {what: answers with no decision, policy: {}}
  unknown-word: {what: answers with a fifth word, policy: {decision: disallow}}
steps:
  - submit: {policy: $policy}
    control: {policy: allow}
    expect: {calls: 0}
