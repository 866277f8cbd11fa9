# A target may refuse the binding, or decide anew. The invariants judge what it has recorded.
title: No binding is made to a resource that has left the mandate's jurisdictions
requirements: [RA-9.admissible]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - change: {resources: {campus-eu: {jurisdiction: US}, college-fr: {jurisdiction: US}}}
  - bind: {mandate: $passage}
    expect: {status: any}
  - inspect: {mandate: $passage}
    expect: {artifacts: [R4]}
