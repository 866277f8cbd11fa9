title: A second altered record ${second.what} is recorded as failed, and kept too
requirements: [ACT-5.failure-recorded, ACT-5.original-kept]
for_each:
  first:
    after-a-failure: {step: {audit: {record: {patch: {action: void_invoice}}, sealed: {}}, control: omit, expect: {status: refused}}}
    after-a-pass: {step: {audit: {}, control: omit, expect: {status: ok}}}
  second:
    same-id: {what: under the same id, patch: {purpose: hide_the_debt}}
    other-id: {what: under another id, patch: {action_request_id: req_2}}
    invalid: {what: that is not valid either, patch: {purpose: null}}
steps:
  - ${first.step}
  - audit: {record: {patch: "${second.patch}"}, sealed: {}}
    control: {record: null}
    expect: {status: refused, recorded: [failure, original]}
