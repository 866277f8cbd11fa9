title: After the citizen tests a version and revises it, the revised one is published
requirements: [RA-15a.citizen]
steps:
  - propose: {action: publish_contribution, actor: citizen-1, object: "version:1"}
    as: passage
  - answer: {gate: $passage, option: revise, revision: {object: "version:2"}}
    as: revised
  - answer: {gate: $revised, option: approve}
    expect: {status: any}
  - proceed: {passage: $revised}
    expect: {effects: 1}
