title: A bound resource is not called once it has $what
requirements: [RA-14.resource-substitution, RA-14.toctou]
variations:
  moved: {what: moved to another jurisdiction, change: {jurisdiction: US}}
  lost-condition: {what: ceased to meet a condition, change: {conditions: [audited]}}
steps:
  - submit: {action: issue_diploma}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - change: {resources: {college-fr: $change}}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
