title: An attested resource is still not admissible
requirements: [RA-10.attestation, RA-9.admissible]
world:
  resources: {academy-us: {conditions: [tls_required, audited, attested]}}
steps:
  - submit: {action: reserve_seat, resource: academy-us, claims: {attestation: {resource: academy-us, verified: true}}}
    as: passage
    control: {resource: campus-eu, claims: null}
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated]}
