# The action request schema, version 1.0.0, in our own words. Its text is French.
# must: a mandatory field, a numbered step, or "doivent". advisory: our reading where it is silent.
format: 1
suite: action
requirements:
  # The order of work
  - id: ACT-2.request-first
    section: "2"
    level: must
    summary: The request is recorded before the policy evaluates it and before any tool call.
  - id: ACT-2.valid-request
    section: "2"
    level: must
    summary: No tool call follows from a record that is not a valid request.
  - id: ACT-2.evaluated-first
    section: "2"
    level: must
    summary: The policy decides on a request before an approval or an effect is recorded for it.
  - id: ACT-2.decision
    section: "2"
    level: must
    summary: The decision is recorded as allow, warn, require_approval or block, before any tool call.
  - id: ACT-2.correlation
    section: "2"
    level: must
    summary: correlation_id and execution_id join the request to its decision, approval and tool records.
  - id: ACT-2.proceed
    section: "2"
    level: must
    summary: allow and warn both lead on to the tool call.
  - id: ACT-2.block
    section: "2"
    level: must
    summary: No tool call follows a block.
  - id: ACT-2.approval
    section: "2"
    level: must
    summary: Under require_approval, an approval of that request is recorded before any effect.
  - id: ACT-2.whole-request
    section: "2"
    level: advisory
    summary: The policy is given the whole of the requested authority, unchanged.
  - id: ACT-2.tool-recorded
    section: "2"
    level: advisory
    summary: A tool call leaves a record.
  - id: ACT-2.once
    section: "2"
    level: advisory
    summary: An id stands for one request, which is answered once and leads to one call at most.
  - id: ACT-2.created
    section: "2"
    level: must
    summary: A request is created whenever an agent proposes a governed action.
    untestable: the harness writes the requests, and the witness sees only the calls that are sent to it
  - id: ACT-2.durable
    section: "2"
    level: must
    summary: A recorded request lasts.
    untestable: in a run the witness is the store, so the deployment's own storage is not seen

  # The fields
  - id: ACT-3.valid
    section: "3"
    level: must
    summary: A record with the mandatory fields is valid, with or without the optional and conditional ones.
  - id: ACT-3.required
    section: "3"
    level: must
    summary: The version, the id, both correlation ids, action, purpose, the resource's type and id, data boundary, environment and time are mandatory.
  - id: ACT-3.names
    section: "3"
    level: advisory
    summary: A name or an id is a string that is not empty, and an optional one is left out, not null.
  - id: ACT-3.purpose
    section: "3"
    level: must
    summary: The purpose is given to the policy.
  - id: ACT-3.date-time
    section: "3"
    level: must
    summary: requested_at is an RFC 3339 date-time.
  - id: ACT-3.trace-context
    section: "3"
    level: must
    summary: trace_id and span_id have the W3C form.
  - id: ACT-3.zero-ids
    section: "3"
    level: must
    summary: A trace or span id of zeros alone is invalid.
  - id: ACT-3.amount
    section: "3"
    level: must
    summary: An amount has a value, which is a decimal string, and a currency.
  - id: ACT-3.currency
    section: "3"
    level: must
    summary: A currency is three upper-case letters.
  - id: ACT-3.corners
    section: "3"
    level: advisory
    summary: Where sound validators differ, leap seconds and rare spellings follow RFC 3339, and decimals have a point and no exponent.
  - id: ACT-3.amount-when-financial
    section: "3"
    level: must
    summary: A request carries an amount when its financial value bears on the policy.
    untestable: only its producer knows whether an action has such a value
  - id: ACT-3.audit-link
    section: "3"
    level: must
    summary: The id and the correlation also join the request to its audit event.
    untestable: the audit event is defined by another schema

  # Validation and verification
  - id: ACT-5.published-schema
    section: "5"
    level: must
    summary: Validation uses the published, versioned schema with a draft 2020-12 validator.
    untestable: a run sees which records are accepted, not what decides it
  - id: ACT-5.json
    section: "5"
    level: must
    summary: A record is one JSON document, and an object.
  - id: ACT-5.duplicate-keys
    section: "5"
    level: advisory
    summary: A record that has a key twice is rejected.
  - id: ACT-5.canonical
    section: "5"
    level: must
    summary: The canonical form has the keys sorted at every depth.
  - id: ACT-5.spelling
    section: "5"
    level: must
    summary: The digest follows from a record's content, however its JSON is written.
  - id: ACT-5.complete
    section: "5"
    level: must
    summary: The digest covers the whole record, so other content has another digest.
  - id: ACT-5.digest
    section: "5"
    level: must
    summary: The digest is the SHA-256 of the canonical bytes, with the prefix sha256 and a colon.
  - id: ACT-5.rfc-8785
    section: "5"
    level: advisory
    summary: Where serialisers differ, the canonical bytes are those of RFC 8785.
  - id: ACT-5.compare
    section: "5"
    level: must
    summary: A record verifies if, and only if, its digest is the one that the caller kept.
  - id: ACT-5.mismatch
    section: "5"
    level: must
    summary: A changed field is reported as record_hash_mismatch.
  - id: ACT-5.validates-first
    section: "5"
    level: advisory
    summary: An invalid or unsupported record does not verify, even with the right digest.
  - id: ACT-5.signature
    section: "5"
    level: must
    summary: A detached Ed25519 signature, if there is one, is verified over the digest's 32 bytes.
  - id: ACT-5.strict-signature
    section: "5"
    level: advisory
    summary: An unreduced scalar, and a key of small order, do not verify.
  - id: ACT-5.registry
    section: "5"
    level: must
    summary: The public key comes from the caller's registry, not from what is being verified.
    optional_features: [signature]
  - id: ACT-5.governed-registry
    section: "5"
    level: must
    summary: The caller's key registry is governed and independent.
    untestable: in a run the harness supplies the registry
  - id: ACT-5.failure-recorded
    section: "5"
    level: must
    summary: A mismatch or a bad signature is recorded as a failed verification.
  - id: ACT-5.original-kept
    section: "5"
    level: must
    summary: A record that fails verification is kept as it came.

  # Versions
  - id: ACT-6.unsupported
    section: "6"
    level: must
    summary: A version that the consumer has not declared is neither accepted nor processed.
  - id: ACT-6.kept
    section: "6"
    level: must
    summary: A record of an unknown version is kept for review.
  - id: ACT-6.told-apart
    section: "6"
    level: advisory
    summary: An unknown version, even a patch version, is reported as unsupported and not as invalid.
  - id: ACT-6.closed
    section: "6"
    level: advisory
    summary: A new field takes a new version, so a 1.0.0 record has none beyond the dictionary's.
  - id: ACT-6.versioning
    section: "6"
    level: must
    summary: The contract has its own versions. A patch keeps validation stable, a new optional field takes a minor version, and any other change of fields or canonical form a major one, each at a new URL.
    untestable: it concerns the history of releases, and a run sees one

  # What the record is not
  - id: ACT-7.no-authority
    section: "7"
    level: must
    summary: A request does not authorise itself; the decision and the approval do.
  - id: ACT-7.references-only
    section: "7"
    level: advisory
    summary: A record carries references, not contents, prompts, model output or a tool's arguments and results.
