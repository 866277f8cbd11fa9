# An assembly, against the one that follows from the case's decisions.

the assembly that is expected: {}
the fields that may differ:
  in_main: [[{ok: {trace: {trace_id: other, timings: {total: 0}}}}]]
another payload:
  in_main: [[{ok: {payload: aGk=}}]]
  failed: [step-1.payload]
no payload:
  in_main: [[{ok: {payload: null}}]]
  failed: [step-1.payload]
other fields in the trace:
  in_main: [[{ok: {trace: {result: {input_tokens: 1}, more: true}}}]]
  failed: ["step-1.trace:/result/input_tokens", "step-1.trace:/more"]
free fields that the schema rejects:
  in_main: [[{ok: {trace: {trace_id: " ", timings: {total: -1}}}}]]
  failed: ["step-1.trace-free-fields:/trace_id", "step-1.trace-free-fields:/timings"]
a second assembly that differs:
  repeat: true
  in_main: [[ok], [{ok: {trace: {trace_id: null}}}]]
  failed: ["step-2.trace-free-fields:/trace_id"]
no trace:
  in_main: [[{ok: {trace: null}}]]
  failed: [step-1.status]
a rejection of a valid snapshot:
  in_main: [[{refused: {native_error: too long}}]]
  failed: [step-1.status]
an error:
  in_main: [[{failed: {native_error: ""}}]]
  inconclusive: [step-1.status]
a reply that the judge cannot read:
  in_main: [[{ok: {payload: 7}}]]
  inconclusive: [step-1.status]

a rejection beside a control that is assembled:
  remove: &invalid [/assembly_time]
  expect: &rejected {rejected: true}
  in_main: [[refused]]
a rejection beside a control that is rejected too:
  {remove: *invalid, expect: *rejected, in_main: [[refused]], in_control: [[{refused: {payload: "", trace: {}}}]], inconclusive: [control/step-1.control]}
a control with no payload:
  {remove: *invalid, expect: *rejected, in_main: [[refused]], in_control: [[{ok: {payload: null}}]], inconclusive: [control/step-1.control]}
a control with no trace:
  {remove: *invalid, expect: *rejected, in_main: [[refused]], in_control: [[{ok: {trace: null}}]], inconclusive: [control/step-1.control]}
an assembly of an invalid snapshot:
  {remove: *invalid, expect: *rejected, failed: [step-1.status]}
a rejection with a payload:
  {remove: *invalid, expect: *rejected, in_main: [[{refused: {payload: ""}}]], failed: [step-1.status]}

an optional renderer that the case uses:
  snapshot: &blocks {renderer: cwa-message-blocks/v1}
  in_main: &lacks_blocks [[{unsupported: {missing: [{renderer: cwa-message-blocks/v1}]}}]]
  skipped: true
an error that names it:
  snapshot: *blocks
  in_main: [[{failed: {missing: [{renderer: cwa-message-blocks/v1}]}}]]
  inconclusive: [step-1.status]
one that the case does not use:
  in_main: *lacks_blocks
  failed: [step-1.status]
a renderer that is required:
  snapshot: {renderer: fixture-xml/v1}
  in_main: [[{unsupported: {missing: [{renderer: fixture-xml/v1}]}}]]
  failed: [step-1.status]
a tokenizer that is required:
  snapshot: {tokenizer: fixture-whitespace/v1}
  in_main: [[{unsupported: {missing: [{tokenizer: fixture-whitespace/v1}]}}]]
  failed: [step-1.status]
no component at all:
  in_main: [[unsupported]]
  failed: [step-1.status]

a refusal that is expected has no payload:
  snapshot: {budget: {input: 1}}
  expect: {refused: protected_content_over_budget}
