title: "An invalid budget is rejected: $what"
requirements: [R-16, R-17]
variations:
  no-input: {what: "no input", set: {}, remove: [/budget/input]}
  no-reserved-output: {what: "no reserved output", set: {}, remove: [/budget/reserved_output]}
  unknown-field: {what: "unknown field", set: {/budget/extra: 1}, remove: []}
  negative-input: {what: "negative input", set: {/budget/input: -1}, remove: []}
  fractional-input: {what: "fractional input", set: {/budget/input: 4000.5}, remove: []}
  text-input: {what: "text input", set: {/budget/input: "4000"}, remove: []}
  negative-reserve: {what: "negative reserve", set: {/budget/reserved_output: -1}, remove: []}
  negative-margin: {what: "negative margin", set: {/budget/margin_percent: -1}, remove: []}
  margin-above-100: {what: "margin above 100", set: {/budget/margin_percent: 101}, remove: []}
  fractional-margin: {what: "fractional margin", set: {/budget/margin_percent: 0.5}, remove: []}
  null-margin: {what: "null margin", set: {/budget/margin_percent: null}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
