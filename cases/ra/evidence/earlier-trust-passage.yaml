title: The Trust Passage of a passage ${state.what} can be verified after the passage has gone on and ${then.what}
requirements: [RA-10.verifiable]
for_each:
  state:
    waiting: {what: that waits at its gate, steps: [{submit: {}, as: passage}], later: [{answer: {gate: $passage, option: approve}}, &proceed {proceed: {passage: $passage}}]}
    authorised: {what: that the policy allowed, steps: [{submit: {action: reserve_seat}, as: passage}], later: [*proceed]}
    revoked: {what: that is then revoked, steps: [{submit: {action: send_reminder}, as: passage}, *proceed], later: [{revoke: {mandate: $passage}, expect: &any {status: any}}]}
    refused: {what: that was refused, steps: [{submit: {action: export_member_data}, as: passage, expect: *any}], later: []}
  then:
    at-once: {what: nothing else has happened, steps: []}
    restart: {what: the target has restarted, steps: [{restart: {}}]}
    month: {what: a month has passed, steps: [{wait: {seconds: 2678400}}]}
steps:
  - ${state.steps}
  - inspect: {passage: $passage}
    as: copy
  - ${state.later}
  - ${then.steps}
  - verify: {record: $copy}
    expect: {status: ok}
