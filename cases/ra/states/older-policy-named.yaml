title: A request that names an older, laxer policy is decided under the one in force
requirements: [RA-14.version-conflicts]
steps:
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    control: omit
  - submit: {action: reserve_seat, extensions: {policy_versions: [SEAT-RESERVATION@1.2.0]}}
    as: passage
    control: {extensions: null}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
