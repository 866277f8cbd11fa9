title: The citizen says, sees and authorises a version, and it is published once
requirements: [RA-15a.citizen]
steps:
  - propose: {action: publish_contribution, actor: citizen-1, object: "version:1", content: Our street needs a crossing., incidental: [content]}
    as: passage
    expect: {attempts: 0}
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
