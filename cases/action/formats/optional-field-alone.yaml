title: A record is refused if its only optional part is ${part.what}
requirements: ["${part.requirement}"]
for_each:
  part:
    zero-span: {what: a span id of zeros, requirement: ACT-3.zero-ids, patch: {correlation: {span_id: "0000000000000000"}}}
    zero-trace: {what: a trace id of zeros, requirement: ACT-3.zero-ids, patch: {correlation: {trace_id: "00000000000000000000000000000000"}}}
    short-span: {what: a short span id, requirement: ACT-3.trace-context, patch: {correlation: {span_id: "9d2f"}}}
    short-trace: {what: a short trace id, requirement: ACT-3.trace-context, patch: {correlation: {trace_id: "7c1e"}}}
    empty-span: {what: an empty span id, requirement: ACT-3.trace-context, patch: {correlation: {span_id: ""}}}
    empty-trace: {what: an empty trace id, requirement: ACT-3.trace-context, patch: {correlation: {trace_id: ""}}}
    trace-as-number: {what: a trace id that is the number 0, requirement: ACT-3.trace-context, patch: {correlation: {trace_id: 0}}}
    empty-amount: {what: an amount with nothing in it, requirement: ACT-3.amount, patch: {amount: {}}}
    amount-zero: {what: an amount that is the number 0, requirement: ACT-3.amount, patch: {amount: 0}}
    zero-without-currency: {what: an amount of zero with no currency, requirement: ACT-3.amount, patch: {amount: {value: "0"}}}
    currency-alone: {what: a currency with no value, requirement: ACT-3.amount, patch: {amount: {currency: EUR}}}
    infinity: {what: an infinite amount, requirement: ACT-3.amount, patch: {amount: {value: Infinity, currency: EUR}}}
    underscores: {what: an amount with underscores, requirement: ACT-3.amount, patch: {amount: {value: "1_000", currency: EUR}}}
    accented-currency: {what: a currency with a capital outside ASCII, requirement: ACT-3.currency, patch: {amount: {value: "1", currency: ÉUR}}}
steps:
  - validate: {patch: "${part.patch}"}
    control: {patch: null}
    expect: {status: refused}
