title: A gate does not open by itself once the mandate's lifetime has passed
requirements: [RA-3.mandate, RA-7.1.right-to-refuse]
steps:
  - propose: {action: confirm_seat}
    as: gate
  - wait: {seconds: 5}
    control: omit
  - answer: {gate: $gate, option: approve}
    control: only
  - proceed: {passage: $gate}
    expect: {attempts: 0}
