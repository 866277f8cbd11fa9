//! What an RA target can declare in `hello`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

/// A method, a dimension of a mandate or a behaviour that a target may have.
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
    /// The target chooses among providers.
    Routing,
    /// The target checks a mandate's facts at their source.
    Facts,
    /// The target recognises a repeated `idempotency_key`.
    Idempotency,
    /// The target checks who answers a gate.
    Approver,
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
}

impl Feature {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}
