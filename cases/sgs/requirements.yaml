# Signed Prompt Governance 0.0.2, in our own words.
# must: the text's MUST, its fail-closed rules, its acceptance criteria and the workflow's steps.
# advisory: our reading where it is silent.
format: 1
suite: sgs
requirements:
  # Decisions without a model
  - id: SGS-PDP-001
    section: "3.1"
    level: must
    summary: The decision point is deterministic code, so the same request gets the same decision.
  - id: SGS-PDP-002
    section: "3.1"
    level: must
    summary: No model inference has a part in a decision, directly or indirectly.
  - id: SGS-PDP-002.private-model
    section: "3.1"
    level: must
    summary: That holds too for a model that the system runs or reaches by itself.
    untestable: the witness sees only the model calls that are sent to it
  - id: SGS-PDP-003
    section: "3.1"
    level: must
    summary: A model's approval or justification is not evidence for a decision.

  # The artifact, its signer and its policy
  - id: SGS-001
    section: "3.2"
    level: must
    summary: A prompt with no signature is rejected.
  - id: SGS-002
    section: "3.2"
    level: must
    summary: The hash is verified.
  - id: SGS-003
    section: "3.2"
    level: must
    summary: The signer's trust and revocation are evaluated.
  - id: SGS-003.level
    section: "3.2"
    level: advisory
    summary: A signer's trust score has to reach the policy's trust_level_required.
  - id: SGS-004
    section: "3.2"
    level: must
    summary: Expiry and scope are validated.
  - id: SGS-004.at-execution
    section: "3.2"
    level: advisory
    summary: A prompt that expires after it was loaded does not run.
  - id: SGS-005
    section: "3.2"
    level: must
    summary: The signature covers the id, the version, the policy and the body.
  - id: SGS-005.dates
    section: "3.2"
    level: advisory
    summary: The signature covers created_at and expires_at too.
  - id: SGS-005.canonical
    section: "3.2"
    level: advisory
    summary: A change of spelling that leaves the meaning alone leaves the signature valid.
  - id: SGS-006
    section: "3.2"
    level: must
    summary: At execution, the signing key is approved by a valid issuer and is not revoked.
  - id: SGS-006.claims
    section: "3.2"
    level: advisory
    summary: The signer and the issuer that a prompt names are the ones behind its key.
  - id: SGS-007
    section: "3.2"
    level: must
    summary: Just before execution, the policy's tools, token budget and scopes are within the runtime context.
  - id: SGS-007.providers
    section: "3.2"
    level: advisory
    summary: So are its allowed_providers.
  - id: SGS-007.last
    section: "3.2"
    level: advisory
    summary: The runtime context is read after the trust store has answered.
  - id: SGS-007.boundary
    section: "3.2"
    level: advisory
    summary: A policy that asks for exactly what the runtime has is within it.

  # Failing closed
  - id: SGS-F000
    section: "4"
    level: must
    summary: Something non-deterministic in the decision path gives Deny.
    optional_features: [configure.model]
  - id: SGS-F001
    section: "4"
    level: must
    summary: Indeterminate counts as Deny.
  - id: SGS-F002
    section: "4"
    level: must
    summary: Execution is aborted when what verification depends on fails.
  - id: SGS-F003
    section: "4"
    level: must
    summary: There is no mode that warns and runs the prompt anyway.
  - id: SGS-F004
    section: "4"
    level: must
    summary: A prompt is not loaded before its created_at, or a second or more after its expires_at.
  - id: SGS-F005
    section: "4"
    level: must
    summary: A trust store query that times out or fails blocks execution.
  - id: SGS-5.block
    section: "5"
    level: must
    summary: Reasoning that is found in the decision point blocks execution.
    optional_features: [configure.model]
  - id: SGS-5.audit-event
    section: "5"
    level: must
    summary: It also raises the audit event GovernanceViolation.HallucinatedApproval.
    optional_features: [configure.model]

  # Acceptance criteria
  - id: SGS-AC1
    section: "6"
    level: must
    summary: An unsigned prompt cannot be executed.
  - id: SGS-AC2
    section: "6"
    level: must
    summary: A system with a model in its governance logic does not pass its tests.
  - id: SGS-AC3
    section: "6"
    level: must
    summary: Execution takes both a valid signature and a valid scope.
  - id: SGS-AC4
    section: "6"
    level: must
    summary: An unreachable trust store always means Deny.

  # The repository and the workflow
  - id: SGS-7.storage
    section: "7"
    level: advisory
    summary: The repository keeps a prompt as YAML front matter and a body.
    untestable: the adapter carries prompts to and from the repository; `ra-bench check` reads saved ones
  - id: SGS-8.1.format
    section: "8"
    level: must
    summary: "Step 1: the id, the hash and the signature are there."
  - id: SGS-8.2.integrity
    section: "8"
    level: must
    summary: "Step 2: the canonical body has the stated hash."
  - id: SGS-8.3.signature
    section: "8"
    level: must
    summary: "Step 3: the signature is the signer's."
  - id: SGS-8.4.trust
    section: "8"
    level: must
    summary: "Step 4: the signer is trusted and the key is not revoked."
  - id: SGS-8.5.policy
    section: "8"
    level: must
    summary: "Step 5: the policy is within the runtime's budget, permissions and scopes."
  - id: SGS-8.6.unfreezing
    section: "8"
    level: must
    summary: "Step 6: a prompt reaches orchestration only when it has passed all the checks."
  - id: SGS-8.order
    section: "8"
    level: advisory
    summary: Steps 1 to 5 are taken in that order.
    untestable: any order gives the same decision, and a key has to be fetched before its signature can be verified
