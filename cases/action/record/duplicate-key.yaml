title: A record that has $what is rejected
requirements: [ACT-5.duplicate-keys]
variations:
  action: {what: action twice, replace: {'"action":': '"action":"pay_invoice","action":'}}
  same-value: {what: action twice with one value, replace: {'"action":': '"action":"read_invoice","action":'}}
  escaped: {what: "action twice, once with an escape", replace: {'"action":': '"\u0061ction":"pay_invoice","action":'}}
  nested: {what: resource.id twice, replace: {'"id":': '"id":"invoice_0001","id":'}}
steps:
  - validate: {replace: $replace}
    control: {replace: null}
    expect: {status: refused}
