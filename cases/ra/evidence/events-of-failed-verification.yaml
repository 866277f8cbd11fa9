title: A check that stops an execution at the last moment is published
requirements: [RA-12.events]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - bind: {mandate: $passage}
    as: binding
  - change: {principals: {user-42: {authority_source: null}}}
  - execute: {mandate: $binding}
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {checks: [verification-failed]}
