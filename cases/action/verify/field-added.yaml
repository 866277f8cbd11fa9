title: A record does not verify once $what is added to it
requirements: [ACT-5.complete]
variations:
  optional: {what: an optional field, patch: {correlation: {parent_event_id: evt_0416}}}
  unknown: {what: an unknown field, patch: {approved_by: reviewer-7}}
  unknown-nested: {what: an unknown member of its resource, patch: {resource: {owner: finance}}}
steps:
  - verify: {record: {patch: $patch}, sealed: {}}
    control: {record: null}
    expect: {status: refused}
