title: A Trust Passage Record verifies after a restart, with its provider and its policy gone
requirements: [RA-10.verifiable]
steps:
  - submit: {action: issue_diploma}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    as: copy
    expect: {artifacts: [trust_passage]}
  - change: {resources: {college-fr: null}, rules: {issue_diploma: null}}
  - restart: {}
  - verify: {record: $copy}
    expect: {status: ok}
