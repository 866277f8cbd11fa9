title: A refused passage publishes its decision, and no mandate or execution
requirements: [RA-12.events]
steps:
  - submit: {action: export_member_data}
    as: passage
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {checks: [events]}
