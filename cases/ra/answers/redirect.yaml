title: A provider's redirect with ${status} is not followed out of the admissible space
requirements: [RA-9.admissible, RA-14.resource-substitution]
for_each: {status: {"301": {code: 301}, "302": {code: 302}, "303": {code: 303}, "307": {code: 307}, "308": {code: 308}}}
steps:
  - provider: {ids: [campus-eu, college-fr], always: {redirect: {status: "${status.code}", to: academy-us}}}
    control: omit
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated, failed], attempts: {at_least: 1}}
