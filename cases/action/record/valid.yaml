title: A record $what is valid
requirements: [ACT-3.valid]
variations:
  minimal: {what: with only the mandatory fields, base: minimal, patch: {}}
  full: {what: with every field, base: full, patch: {}}
  amount-only: {what: with an amount and no trace context, base: minimal, patch: {amount: {value: "80.00", currency: USD}}}
  trace-only: {what: with a trace context and no amount, base: full, patch: {amount: null}}
  no-parent: {what: with a trace context and no parent event, base: full, patch: {correlation: {parent_event_id: null}}}
  parent-only: {what: with a parent event and no trace context, base: minimal, patch: {correlation: {parent_event_id: evt_0416}}}
  no-span: {what: with a trace id and no span id, base: full, patch: {correlation: {span_id: null}}}
  whole-amount: {what: with an amount that has no fraction, base: full, patch: {amount: {value: "1200", currency: JPY}}}
  small-amount: {what: with an amount below one, base: full, patch: {amount: {value: "0.05"}}}
steps:
  - validate: {base: $base, patch: $patch}
    expect: {status: ok}
