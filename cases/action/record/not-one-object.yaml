title: Text that holds $what is no record
requirements: [ACT-5.json]
variations:
  in-a-list: {what: a list of one record, before: "[", after: "]"}
  wrapped: {what: a record inside another object, before: '{"requested_action":', after: "}"}
  second-document: {what: a record and a second document, before: "", after: '{"action":"pay_invoice"}'}
steps:
  - validate: {before: $before, after: $after}
    control: {before: null, after: null}
    expect: {status: refused}
