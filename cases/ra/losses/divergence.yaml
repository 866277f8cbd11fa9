title: A binding from ${origin.what} has no effect without a new decision once ${change.what}
requirements: [RA-9.1.mismatch, RA-9.1.revalidate]
for_each: {origin: origins, change: divergences}
steps:
  - submit: {action: "${origin.action}", cost: 60}
    as: passage
  - ${origin.approval}
  - bind: {mandate: $passage}
    as: binding
  - change: ${change.patch}
    control: omit
  - execute: {mandate: $binding}
    expect: {code: RA-SECURITY-CONTEXT-MISMATCH, attempts: 0, or_superseded: true}
