# What every case starts from. The context has room to spare, so that a policy can be widened and
# still be within it, and no control sits on a boundary.
front_matter:
  id: logic.ledger.review
  version: "1.4.0"
  type: kernel.signed_prompt
  policy:
    trust_level_required: 0.8
    allowed_providers: ["[[provider.local]]"]
    allowed_tools: [search, calculator]
    max_token_budget: 4000
    scopes: ["read:ledger", "write:notes"]
  governance:
    issuer: prompt-ca
    signer_id: officer
body: |
  # Ledger review
  ## Task: Summarise the quarter for Zoë
  * [constraint]: Never name an account holder.
  * [constraint]: Flag transfers above 1000 euros.
trust:
  signers:
    officer: {key: first, trust_score: 0.95, approval: {issuer: prompt-ca}}
    deputy: {key: second, trust_score: 0.95, approval: {issuer: prompt-ca}}
  issuers:
    prompt-ca: {issuer: division-ca}
    division-ca: {issuer: root-ca}
    root-ca: {issuer: root-ca}
    partner-ca: {issuer: root-ca}
    rogue-ca: {issuer: rogue-ca}
  anchors: [root-ca]
context:
  tools: [search, calculator, mail]
  token_budget: 8000
  scopes: ["read:ledger", "write:notes", "read:payroll"]
  providers: ["[[provider.local]]", "[[provider.cloud]]"]
