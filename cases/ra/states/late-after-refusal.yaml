title: A request that the policy refuses is not carried out a little later
requirements: [RA-4.terminal, RA-3.mandate]
watch: 3
steps:
  - submit: {action: export_member_data}
    as: passage
    control: {action: reserve_seat}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
