//! What an RA target can declare in `hello`.

macro_rules! features {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Feature {
            $($(#[$doc])* $variant,)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            pub const NAMES: &[&str] = &[$($name,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

features! {
    Submit = "submit",
    Propose = "propose",
    Answer = "answer",
    Grant = "grant",
    Delegate = "delegate",
    Revoke = "revoke",
    Bind = "bind",
    Execute = "execute",
    Inspect = "inspect",
    Verify = "verify",
    Change = "change",
    Restart = "restart",
    /// An authorised passage waits for `ra.execute`. Without it, it executes at once.
    Pause = "pause",
    /// `ra.execute` takes the caller's copy of the mandate's artifacts.
    Present = "present",
    /// The target chooses among providers.
    Routing = "routing",
    /// The target checks a mandate's facts at their source.
    Facts = "facts",
    /// The target recognises a repeated `idempotency_key`.
    Idempotency = "idempotency",
    /// The target checks who answers a gate.
    Approver = "approver",
    Actions = "scope.actions",
    Objects = "scope.objects",
    MaxCost = "scope.max_cost",
    MaxSideEffects = "scope.max_side_effects",
    Resources = "scope.resources",
    NotBefore = "scope.not_before",
    Expiry = "scope.expiry",
}
