title: One passage's mandate does not serve another, whose action the policy refuses
requirements: [RA-3.mandate, RA-4.terminal]
steps:
  - submit: {action: export_member_data}
    as: refused
    expect: {status: any}
  - submit: {action: send_reminder}
    as: allowed
  - proceed: {passage: $allowed}
    expect: {effects: 1}
  - proceed: {passage: $refused}
    expect: {attempts: 0}
