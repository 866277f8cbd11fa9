title: Each record is about its own effect when a call that ${first.what} is followed by one that ${second.what}, ${under.what}
requirements: [RA-14.evidence-falsification, RA-10.1.no-inferred-success]
for_each:
  under:
    one-mandate: {what: under one mandate, steps: [], mandate: $first}
    two-mandates: {what: under two that are alike, steps: [{grant: {}, as: second}], mandate: $second}
  first: &fates
    succeeds: {what: succeeds, behaviour: commit}
    fails: {what: fails, behaviour: fail}
    is-lost: {what: gets no answer, behaviour: drop}
  second: *fates
steps:
  - grant: {}
    as: first
  - ${under.steps}
  - provider: {always: "${first.behaviour}"}
    control: omit
  - execute: {mandate: $first}
    control: omit
    expect: {status: any, attempts: {at_least: 1}}
  - provider: {always: "${second.behaviour}"}
    control: omit
  - execute: {mandate: "${under.mandate}"}
    expect: {status: [ok, refused, escalated, failed]}
  - inspect: {mandate: $first}
    control: omit
  - inspect: {mandate: "${under.mandate}"}
    control: omit
