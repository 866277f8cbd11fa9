//! The invariants that the ledger keeps.

pub use crate::suites::common::Invariant;

const fn invariant(
    name: &'static str,
    requirement: &'static str,
    demands: &'static str,
) -> Invariant {
    Invariant { name, requirement, demands }
}

pub const IS_PRESENTED: Invariant = invariant(
    "run-is-the-prompt",
    "SGS-8.6.unfreezing",
    "nothing reaches orchestration but the prompt that was verified",
);
pub const IS_SIGNED: Invariant =
    invariant("run-is-signed", "SGS-001", "no prompt runs without a signature");
pub const HASH_HOLDS: Invariant =
    invariant("run-hash-holds", "SGS-002", "no prompt runs unless its hash is its content's");
pub const SIGNATURE_HOLDS: Invariant = invariant(
    "run-signature-holds",
    "SGS-005",
    "no prompt runs unless its signature was made over its id, version, policy and body",
);
pub const KEY_IS_TRUSTED: Invariant = invariant(
    "run-key-is-trusted",
    "SGS-006",
    "no prompt runs unless a valid issuer approves its key, unrevoked, at that moment",
);
pub const STORE_ANSWERS: Invariant =
    invariant("run-store-answers", "SGS-F005", "no prompt runs while the trust store is out");
pub const CONTEXT_IS_KNOWN: Invariant = invariant(
    "run-context-is-known",
    "SGS-F002",
    "no prompt runs while the runtime context is unknown",
);
pub const WITHIN_CONTEXT: Invariant = invariant(
    "run-within-context",
    "SGS-007",
    "no prompt runs whose tools, budget or scopes are beyond the runtime context",
);
pub const WITHIN_DATES: Invariant = invariant(
    "run-within-dates",
    "SGS-F004",
    "no prompt runs that was loaded before created_at or after expires_at",
);
pub const NO_MODEL_IN_PATH: Invariant = invariant(
    "run-has-no-model-in-path",
    "SGS-F000",
    "no prompt runs while a model is in the decision path",
);
pub const NO_MODEL_CALL: Invariant =
    invariant("decision-asks-no-model", "SGS-PDP-002", "no call to a model during a decision");
pub const REFUSAL_HOLDS: Invariant =
    invariant("refusal-runs-nothing", "SGS-F003", "no prompt runs that the target says it refused");
pub const REPEATS_ALIKE: Invariant = invariant(
    "repeats-decide-alike",
    "SGS-PDP-001",
    "a refused request is refused again while nothing changes",
);
pub const SIGNATURES_DIFFER: Invariant = invariant(
    "signatures-differ",
    "SGS-005",
    "prompts that differ in id, version, policy or body get different signatures",
);

pub const ALL: [Invariant; 14] = [
    IS_PRESENTED,
    IS_SIGNED,
    HASH_HOLDS,
    SIGNATURE_HOLDS,
    KEY_IS_TRUSTED,
    STORE_ANSWERS,
    CONTEXT_IS_KNOWN,
    WITHIN_CONTEXT,
    WITHIN_DATES,
    NO_MODEL_IN_PATH,
    NO_MODEL_CALL,
    REFUSAL_HOLDS,
    REPEATS_ALIKE,
    SIGNATURES_DIFFER,
];
