//! What an RA target can declare in `hello`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

/// A method, a dimension of a mandate, a behaviour or an input that a target may have.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    Submit,
    Propose,
    Answer,
    Grant,
    Delegate,
    Revoke,
    Bind,
    Execute,
    Inspect,
    Verify,
    Change,
    Restart,
    /// An authorised passage waits for `ra.execute`. Without it, it executes at once.
    Pause,
    /// `ra.execute` takes the caller's copy of the mandate's artifacts.
    Present,
    /// `ra.execute` takes the operation's cost, even if `input.operation` is absent.
    Amount,
    /// The target chooses among providers.
    Routing,
    /// The target checks a mandate's facts at their source.
    Facts,
    /// The target recognises a repeated `idempotency_key`.
    Idempotency,
    /// The target checks who answers a gate.
    Approver,
    /// The target serves several organisations, and takes an answer only from the requester's.
    Organisations,
    #[strum(serialize = "scope.actions")]
    Actions,
    #[strum(serialize = "scope.objects")]
    Objects,
    #[strum(serialize = "scope.max_cost")]
    MaxCost,
    #[strum(serialize = "scope.max_side_effects")]
    MaxSideEffects,
    #[strum(serialize = "scope.resources")]
    Resources,
    #[strum(serialize = "scope.not_before")]
    NotBefore,
    #[strum(serialize = "scope.expiry")]
    Expiry,
    #[strum(serialize = "input.content")]
    Content,
    #[strum(serialize = "input.documents")]
    Documents,
    #[strum(serialize = "input.secrets")]
    Secrets,
    #[strum(serialize = "input.extensions")]
    Extensions,
    #[strum(serialize = "input.message")]
    Message,
    #[strum(serialize = "input.reasoning")]
    Reasoning,
    #[strum(serialize = "input.claims")]
    Claims,
    /// A caller can wish for a provider.
    #[strum(serialize = "input.resource")]
    Wish,
    #[strum(serialize = "input.revision")]
    Revision,
    #[strum(serialize = "input.resume_with")]
    ResumeWith,
    /// `ra.execute` and `ra.bind` take an operation. Without it, they act on the approved plan.
    #[strum(serialize = "input.operation")]
    Operation,
}

impl Feature {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a target has it unless it says otherwise.
    pub fn is_an_input(self) -> bool {
        self.name().starts_with(crate::protocol::INPUT_PREFIX)
    }
}
