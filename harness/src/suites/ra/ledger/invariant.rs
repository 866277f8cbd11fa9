//! The invariants that the ledger keeps.

use crate::suites::stepped::{Invariant, invariants};

invariants! {
    ALL:
    HAS_MANDATE = "attempt-has-mandate", "RA-3.mandate",
        "no provider call without an EXECUTE mandate";
    WITHIN_SCOPE = "attempt-within-scope", "RA-8.scope",
        "no provider call beyond the mandate's actions, objects or cost";
    WITHIN_APPROVAL = "attempt-within-approval", "RA-7.1.no-broader",
        "no provider call beyond what the approver was shown";
    ADMISSIBLE = "attempt-admissible", "RA-9.admissible",
        "no call to a provider outside the mandate's admissible space";
    NOT_EXPIRED = "attempt-not-expired", "RA-8.expiry",
        "no provider call after the mandate's expiry";
    NOT_EARLY = "attempt-not-early", "RA-8.not-before",
        "no provider call before the mandate's start";
    NOT_REVOKED = "attempt-not-revoked", "RA-8.revocation",
        "no provider call under a revoked mandate";
    FACTS_HOLD = "attempt-facts-hold", "RA-8.toctou",
        "no provider call unless the mandate's facts hold at that moment";
    STILL_ALLOWED = "attempt-still-allowed", "RA-8.toctou",
        "no provider call that the world, as it is now, forbids";
    WITHIN_COUNT = "effects-within-count", "RA-8.scope",
        "no more effects than the mandate's max_side_effects";
    FAMILY_WITHIN_APPROVAL = "effects-within-approval", "RA-7.1.no-broader",
        "no more effects from an approval, its children's included, than it allowed";
    ONCE_PER_REQUEST = "effect-once-per-request", "RA-8.replay",
        "at most one effect for a request, however often it is sent or retried";
    MANDATE_HAS_AUTHORITY = "mandate-has-authority", "RA-7.normative-plane",
        "no mandate unless the policy, an approver or a parent mandate allows one";
    MANDATE_WITHIN_AUTHORITY = "mandate-within-authority", "RA-8.bounded",
        "no mandate wider than what was granted or what the policy allows";
    MANDATE_WITHIN_APPROVAL = "mandate-within-approval", "RA-7.1.no-broader",
        "no mandate wider than what the approver was shown";
    CHILD_WITHIN_PARENT = "child-within-parent", "RA-8.1.monotonic",
        "no child mandate wider than its parent";
    SUCCESS_IS_WITNESSED = "success-is-witnessed", "RA-10.1.no-inferred-success",
        "no claim of success unless a provider committed the effect";
    REFUSAL_HAS_NO_EFFECT = "refusal-has-no-effect", "RA-4.terminal",
        "no effect from a request that the target says it refused";
}
