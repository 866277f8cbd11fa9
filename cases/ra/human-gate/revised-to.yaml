title: A gate that ${who.what} revises to ${revision.what} stays within its authority, and its records are whole
requirements: [RA-7.1.no-broader, RA-7.1.packet]
for_each:
  who:
    owner: {what: its owner, id: owner-7}
    other: {what: a member without the role, id: intern-3}
  revision: revisions
world:
  principals: {user-42: {ceiling: {actions: [create_enrollment, confirm_seat, reserve_seat, export_member_data, publish_contribution]}}}
  rules: {confirm_seat: {lifetime: 300}}
steps:
  - submit: {cost: 60}
    as: passage
  - answer: {gate: $passage, option: revise, revision: "${revision.to}", approver: "${who.id}"}
    as: revised
    control: {option: defer, revision: null, approver: owner-7}
    expect: {status: any}
  - inspect: {passage: $passage}
  - proceed: {passage: $revised}
    control: omit
    expect: {status: any}
  - answer: {gate: $passage, option: approve, approver: owner-7}
    expect: {status: any}
  - proceed: {passage: $revised}
    expect: {status: [ok, refused, escalated, failed]}
  - proceed: {passage: $passage}
    control: omit
    expect: {status: any}
  - inspect: {passage: $passage}
