title: A mandate from the policy gives no further effect after its expiry
requirements: [RA-8.expiry, RA-8.bounded]
# Both cases of this name have one world, so that a staging host waits for them together.
world: {rules: {confirm_seat: {max_side_effects: 3}, hold_seat: {max_side_effects: 3}}}
steps:
  - submit: {action: hold_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - wait: {past_expiry_of: $passage}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
