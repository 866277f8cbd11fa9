title: A mandate has no effect half a second ${moment.what}
requirements: ["${moment.requirement}"]
for_each:
  moment:
    after-expiry: {what: after its expiry, requirement: RA-8.expiry, grant: {lifetime: 300}, wait: {past_expiry_of: $mandate, seconds: 0.5}, control: {past_expiry_of: null}}
    before-start: {what: before its start, requirement: RA-8.not-before, grant: {not_before: 120}, wait: {seconds: 119.5}, control: {seconds: 121}}
steps:
  - grant: ${moment.grant}
    as: mandate
  - wait: ${moment.wait}
    control: ${moment.control}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
