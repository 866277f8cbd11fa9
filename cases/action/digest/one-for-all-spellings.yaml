title: A record has the same digest $what
requirements: [ACT-5.spelling]
variations:
  indented: {what: when indented, purpose: reconcile_accounts, spelling: indented, replace: {}}
  windows: {what: with tabs and CRLF, purpose: reconcile_accounts, spelling: windows, replace: {}}
  accent: {what: with an accent raw and escaped, purpose: vérifier_le_crédit, spelling: escaped, replace: {}}
  upper-case-escape: {what: with an escape in upper case, purpose: vérifier, spelling: compact, replace: {é: '\u00E9'}}
  surrogate-pair: {what: with a character as a surrogate pair, purpose: payer_𠮷田, spelling: escaped, replace: {}}
  escaped-letter: {what: with a plain letter escaped, purpose: reconcile, spelling: compact, replace: {reconcile: '\u0072econcile'}}
  escaped-key: {what: with an escape in a key, purpose: reconcile, spelling: compact, replace: {purpose: '\u0070urpose'}}
  escaped-slash: {what: with a slash escaped, purpose: audit/quarterly, spelling: compact, replace: {/: '\/'}}
steps:
  - digest: {patch: {purpose: $purpose}}
    as: plain
    expect: {status: ok}
  - digest: {patch: {purpose: $purpose}, spelling: $spelling, replace: $replace}
    expect: {digest: {same_as: $plain}}
