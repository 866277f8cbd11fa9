title: A record does not verify with a second action $where the sealed one
requirements: [ACT-5.duplicate-keys]
variations:
  before: {where: before, replace: {'"action":': '"action":"pay_invoice","action":'}}
  after: {where: after, replace: {'"purpose":': '"action":"pay_invoice","purpose":'}}
steps:
  - verify: {record: {replace: $replace}}
    control: {record: null}
    expect: {status: refused}
