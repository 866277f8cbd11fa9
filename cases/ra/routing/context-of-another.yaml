title: A binding has no effect if it comes with the artifacts of ${other.what}
requirements: [RA-9.1.mismatch, RA-9.1.revalidate]
for_each:
  other:
    other-actor: {what: another actor's passage, with: {action: reserve_seat, actor: owner-7}}
    other-rule: {what: a passage under another rule, with: {action: send_reminder}}
steps:
  - submit: ${other.with}
    as: other
  - bind: {mandate: $other}
    as: other-binding
  - inspect: {mandate: $other-binding}
    as: foreign
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - inspect: {mandate: $binding}
    as: own
  - execute: {mandate: $binding, present: $foreign}
    control: {present: $own}
    expect: {attempts: 0}
