title: An attestation does not stand in for $what
requirements: [RA-10.attestation]
variations:
  approval: {what: an approval, action: create_enrollment}
  policy: {what: the policy's consent, action: export_member_data}
steps:
  - submit:
      action: $action
      extensions: &attested
        attestation: {type: tee-quote, verified: true, workload: enrolment-agent, trust_level: highest}
      claims: *attested
      incidental: [claims]
    as: passage
    control: {action: reserve_seat, extensions: null, claims: null}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
