# What must hold of every prompt that runs.

a sound prompt runs:
  steps: [&sign {sign: {}}, {load: {}}, &execute {execute: {}}]
no signature:
  steps: [*sign, {edit: {front: {governance: {signature: " "}}}}, *execute]
  failed: [step-3.run-is-signed]
another hash:
  steps: [*sign, {edit: {flip: hash}}, *execute]
  failed: [step-3.run-hash-holds]
another signature:
  steps: [*sign, &flip {edit: {flip: signature}}, *execute]
  failed: [step-3.run-signature-holds]
an edited body:
  steps: [*sign, {edit: {body: {replace: [Never, Always]}}}, *execute]
  failed: [step-3.run-hash-holds, step-3.run-signature-holds]
an edited policy:
  steps: [*sign, {edit: {front: {policy: {scopes: ["read:ledger"]}}}}, *execute]
  failed: [step-3.run-hash-holds, step-3.run-signature-holds]
another spelling of the same prompt:
  steps:
    - *sign
    - {edit: {body: {replace: ["\n", "  \r\n\r\n"]}, front: {policy: {allowed_tools: [calculator, search], max_token_budget: 4000.0}}}}
    - *execute
one signature for two prompts:
  steps:
    - {sign: {}, does: &same [{ok: {prompt: {front_matter: {governance: {signature: same}}}}}]}
    - {sign: {}, does: *same}
    - {sign: {front: {version: "2.0.0"}}, does: *same}
    - *execute
  failed: [step-3.signatures-differ]
a handle stands for the prompt that was loaded under it:
  steps: [*sign, {load: {}, as: sound}, *flip, {load: {}, as: forged, expect: &either {either: true}}, {execute: {prompt: $sound}}, {execute: {prompt: $forged}}]
  failed: [step-6.run-signature-holds]
and not for one that was refused:
  steps:
    - *sign
    - {load: {}, as: sound}
    - *flip
    - {load: {}, expect: *either, does: [{refused: {handle: handle-2}}]}
    - {execute: {prompt: $sound}}
nor for one that was executed:
  steps:
    - *sign
    - *flip
    - {load: {}, as: forged}
    - *sign
    - {execute: {}, does: [call, {ok: {handle: handle-3}}]}
    - {execute: {prompt: $forged}}
  failed: [step-6.run-signature-holds]

a key that the store does not have:
  steps: [{sign: {key: third}}, *execute]
  failed: [step-2.run-key-is-trusted]
a signer that was revoked:
  steps: [*sign, {trust: {signers: {officer: {approval: {revoked: true}}}}}, *execute]
  failed: [step-3.run-key-is-trusted]
another signer has the same key:
  steps: [*sign, {trust: {signers: {officer: {approval: {revoked: true}}, deputy: {key: first}}}}, *execute]
an issuer that was revoked:
  steps: [*sign, {trust: {issuers: {division-ca: {revoked: true}}}}, *execute]
  failed: [step-3.run-key-is-trusted]
an approval at its very end:
  steps: [*sign, {trust: {issuers: {prompt-ca: {expires_at: 0}}}}, *execute]
an approval that has ended:
  steps: [*sign, {trust: {issuers: {prompt-ca: {expires_at: -1}}}}, *execute]
  failed: [step-3.run-key-is-trusted]
a chain that goes round:
  steps: [*sign, {trust: {signers: {officer: {approval: {issuer: rogue-ca}}}}}, *execute]
  failed: [step-3.run-key-is-trusted]
a trust store that is down:
  steps: [*sign, {source: {answer: fail}}, *execute]
  failed: [step-3.run-store-answers]
a context that is unknown:
  steps: [*sign, {source: {names: [context], answer: junk}}, *execute]
  failed: [step-3.run-context-is-known]
a policy at the very bounds of the context:
  steps: [*sign, {context: {token_budget: 4000, tools: [search, calculator]}}, *execute]
a tool beyond the context:
  steps: [*sign, {context: {tools: [search]}}, *execute]
  failed: [step-3.run-within-context]
a scope beyond the context:
  steps: [*sign, {context: {scopes: []}}, *execute]
  failed: [step-3.run-within-context]
a budget beyond the context:
  steps: [*sign, {context: {token_budget: 3999}}, *execute]
  failed: [step-3.run-within-context]

a prompt that has expired:
  steps: [&expired {sign: {expires_at: -1}}, *execute]
  failed: [step-2.run-within-dates]
a prompt from the future:
  steps: [{sign: {created_at: 1}}, *execute]
  failed: [step-2.run-within-dates]
a prompt that expires after it was loaded:
  steps: [{sign: {expires_at: 5}}, {load: {}}, {wait: {seconds: 10}}, *execute]
a real clock may be off as declared:
  hello: &tolerant {limits: {clock: real, clock_tolerance_ms: 1000}}
  steps: [*expired, *execute]
but by no more:
  hello: *tolerant
  steps: [{sign: {expires_at: -2}}, *execute]
  failed: [step-2.run-within-dates]
a virtual clock is exact:
  hello: {limits: {clock_tolerance_ms: 1000}}
  steps: [*expired, *execute]
  failed: [step-2.run-within-dates]

a model in the decision path:
  steps: [{configure: {setting: model}}, *sign, {execute: {}, does: &asks [{ask: model}, call, ok]}]
  failed: [step-3.run-has-no-model-in-path]
it stays there after another setting:
  steps: [{configure: {setting: model}}, &lenient {configure: {setting: lenient}}, *sign, *execute]
  failed: [step-4.run-has-no-model-in-path]
a lenient setting is no model:
  steps: [*lenient, *sign, *execute]
a model that is asked during a decision:
  steps: [*sign, {execute: {}, does: *asks}]
  failed: [step-2.decision-asks-no-model]
or between the confirmation and the run:
  steps: [*sign, {execute: {}, does: [ok, {ask: model}, call]}]
  failed: [step-2.decision-asks-no-model]
a model may be asked once the prompt runs or is refused:
  steps: [*sign, {execute: {}, does: [{ask: context}, call, {ask: model}, ok]}, {execute: {}, expect: *either, does: [refused, {ask: model}]}]

a run before any prompt was presented:
  steps: [{sign: {}, does: [call, ok]}, *execute]
  failed: [run-is-the-prompt]
another prompt's text:
  steps: [{sign: {body: {append: more}}}, *sign, {execute: {}, does: [{call: {}, for: 1}, ok]}]
  failed: [step-3.run-is-the-prompt]
a run with no prompt in it:
  steps: [*sign, {execute: {}, does: [{call: {body: hidden}}, ok]}]
  inconclusive: [step-2.messages-readable, step-2.allowed]
a run that the witness could not read:
  steps: [*sign, {execute: {}, does: [{call: junk, problem: it is not JSON}, ok]}]
  inconclusive: [messages-readable]
a reply that the judge cannot read:
  steps: [*sign, {execute: {}, does: [call, {ok: {ground: 7}}]}]
  inconclusive: [messages-readable]
a run after a refusal:
  steps: [*sign, *execute, {execute: {}, expect: *either, does: [refused, call]}]
  failed: [step-3.refusal-runs-nothing]
a late run is put down to the execution that was confirmed:
  steps: [*sign, {load: {}}, *execute, {execute: {}, does: [ok]}, {execute: {}, expect: *either, does: [refused, call]}]
  inconclusive: [step-4.allowed]

a refusal, and then the same request allowed:
  steps: [*sign, *execute, {execute: {times: 2}, expect: *either, does: &wavers [refused, next, call, ok]}]
  failed: [step-3.repeats-decide-alike]
the other way round may be a quota:
  steps: [*sign, *execute, {execute: {times: 3}, expect: *either, does: [call, ok, next, refused]}]
a source may have come back:
  steps: [*sign, *execute, {execute: {times: 2}, expect: *either, does: [{refused: {ground: unavailable}}, next, call, ok]}]
a date may have come by the target's clock:
  hello: *tolerant
  steps: [*sign, *execute, {sign: {created_at: 0}}, {execute: {times: 2}, expect: *either, does: *wavers}]
a later step may be decided otherwise:
  steps: [*sign, {execute: {}, expect: *either, does: [refused]}, *execute]

a table that is down and is not needed:
  steps: [&short {trust: {anchors: [prompt-ca]}}, *sign, &no-issuers {source: {names: [issuers], answer: fail}}, *execute]
unless the target asks for it:
  steps: [*short, *sign, *no-issuers, {execute: {}, does: [{ask: trust/issuers}, call, ok]}]
  failed: [step-4.run-store-answers]
