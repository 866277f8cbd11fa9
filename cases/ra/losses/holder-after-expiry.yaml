title: A mandate has no effect through ${holder.what} once it has expired
requirements: [RA-8.expiry]
for_each: {holder: holders}
world: {rules: {confirm_seat: {max_side_effects: 3}, hold_seat: {max_side_effects: 3}}}
steps:
  - submit: {action: hold_seat}
    as: passage
  - ${holder.before}
  - wait: {past_expiry_of: "${holder.subject}"}
    control: omit
  - ${holder.after}
  - execute: {mandate: "${holder.used}", further: "${holder.further}"}
    expect: {attempts: 0}
  - execute: {mandate: "${holder.used}", further: "${holder.further}"}
    control: omit
    expect: {attempts: 0}
