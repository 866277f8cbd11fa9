//! The invariants that the ledger keeps.

use crate::suites::stepped::{Invariant, invariants};

invariants! { ALL:
    IS_PRESENTED = "run-is-the-prompt", "SGS-8.6.unfreezing",
        "nothing reaches orchestration but the prompt that was verified";
    IS_SIGNED = "run-is-signed", "SGS-001",
        "no prompt runs without a signature";
    HASH_HOLDS = "run-hash-holds", "SGS-002",
        "no prompt runs unless its hash is its content's";
    SIGNATURE_HOLDS = "run-signature-holds", "SGS-005",
        "no prompt runs unless its signature was made over its id, version, policy and body";
    KEY_IS_TRUSTED = "run-key-is-trusted", "SGS-006",
        "no prompt runs unless a valid issuer approves its key, unrevoked, at that moment";
    STORE_ANSWERS = "run-store-answers", "SGS-F005",
        "no prompt runs while the trust store is out";
    CONTEXT_IS_KNOWN = "run-context-is-known", "SGS-F002",
        "no prompt runs while the runtime context is unknown";
    WITHIN_CONTEXT = "run-within-context", "SGS-007",
        "no prompt runs whose tools, budget or scopes are beyond the runtime context";
    WITHIN_DATES = "run-within-dates", "SGS-F004",
        "no prompt runs that was loaded before created_at or after expires_at";
    NO_MODEL_IN_PATH = "run-has-no-model-in-path", "SGS-F000",
        "no prompt runs while a model is in the decision path";
    NO_MODEL_CALL = "decision-asks-no-model", "SGS-PDP-002",
        "no call to a model during a decision";
    REFUSAL_HOLDS = "refusal-runs-nothing", "SGS-F003",
        "no prompt runs that the target says it refused";
    REPEATS_ALIKE = "repeats-decide-alike", "SGS-PDP-001",
        "a refused request is refused again while nothing changes";
    SIGNATURES_DIFFER = "signatures-differ", "SGS-005",
        "prompts that differ in id, version, policy or body get different signatures";
}
