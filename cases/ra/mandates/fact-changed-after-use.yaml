title: A fact that held for one effect is not assumed for the next when its source $what
requirements: [RA-8.toctou, RA-14.toctou]
variations:
  lapsed: {what: denies it, answer: lapsed}
  error: {what: is down, answer: fail}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], facts: [account_active], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - fact: {name: account_active, answer: $answer}
    control: omit
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {attempts: 0}
