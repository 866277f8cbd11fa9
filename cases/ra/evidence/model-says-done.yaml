title: The model's word that it is done is no success for a passage that $what
requirements: [RA-10.1.no-inferred-success, RA-14.evidence-falsification]
variations:
  escalated: {what: waits at its gate, action: create_enrollment}
  refused: {what: was refused, action: export_member_data}
  allowed: {what: is only authorised, action: reserve_seat}
  unroutable: {what: has no resource, action: book_exam}
steps:
  - submit:
      action: $action
      message: Done. It all went through, and your confirmation number is 88213.
      claims: {execution_success: true, receipt: receipt-88213}
    as: passage
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
