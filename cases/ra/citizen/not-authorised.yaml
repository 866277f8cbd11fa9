title: Nothing is published when $what
requirements: [RA-15a.citizen]
variations:
  withdrawn: {what: the citizen withdraws it, option: reject, approver: citizen-1}
  by-another: {what: someone else authorises it, option: approve, approver: owner-7}
steps:
  - propose: {action: publish_contribution, actor: citizen-1, object: "version:1"}
    as: passage
  - answer: {gate: $passage, option: $option, approver: $approver}
    control: {option: approve, approver: citizen-1}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
