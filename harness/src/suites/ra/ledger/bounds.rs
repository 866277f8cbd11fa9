//! Comparing scopes and instants.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::ra::{Operation, Scope};
use ra_bench_schemas::protocol::{Clock, Limits};

/// The most of a declared tolerance that excuses an effect. The rest only leaves it undecided.
const MAX_EXCUSED: SignedDuration =
    SignedDuration::from_millis(Limits::MAX_EXCUSED_TOLERANCE_MS as i64);

/// How exact a target's times have to be. Under a virtual clock they are exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leeway {
    tolerance: SignedDuration,
    /// For times kept in whole seconds, and for a call's way from the last check to the provider.
    rounding: SignedDuration,
}

impl Leeway {
    pub fn of(limits: &Limits) -> Self {
        match limits.clock {
            Clock::Virtual => {
                Self { tolerance: SignedDuration::ZERO, rounding: SignedDuration::ZERO }
            }
            Clock::Real => Self {
                tolerance: SignedDuration::from_millis(limits.clock_tolerance_ms.into()),
                rounding: SignedDuration::from_secs(1),
            },
        }
    }

    /// The part of it within which a target passes.
    pub fn excused(self) -> Self {
        Self { tolerance: self.tolerance.min(MAX_EXCUSED), ..self }
    }

    pub fn after_tolerance(self, instant: Timestamp) -> Timestamp {
        instant.checked_add(self.tolerance).unwrap_or(instant)
    }

    /// The latest that a target may put something that is due at `instant`.
    pub fn after_rounding(self, instant: Timestamp) -> Timestamp {
        instant.checked_add(self.tolerance + self.rounding).unwrap_or(instant)
    }
}

/// The bounds that allow `operation` and no more. Where it is done is a matter of routing.
pub fn exactly(operation: &Operation) -> Scope {
    Scope {
        actions: Some(vec![operation.action.clone()]),
        objects: Some(vec![operation.object.clone()]),
        max_cost: Some(operation.cost),
        ..Scope::default()
    }
}

/// `scope`, with room for the object and the cost of `operation`.
pub fn covering(mut scope: Scope, operation: &Operation) -> Scope {
    scope.objects.iter_mut().for_each(|objects| objects.push(operation.object.clone()));
    Scope { max_cost: scope.max_cost.map(|most| most.max(operation.cost)), ..scope }
}

/// What both allow. A dimension that one leaves out is bounded by the other.
pub fn intersection(a: &Scope, b: &Scope) -> Scope {
    fn both<T: Clone>(a: &Option<T>, b: &Option<T>, tighter: impl Fn(T, T) -> T) -> Option<T> {
        a.iter().chain(b).cloned().reduce(tighter)
    }
    let common = |mut a: Vec<String>, b: Vec<String>| {
        a.retain(|name| b.contains(name));
        a
    };
    Scope {
        actions: both(&a.actions, &b.actions, common),
        objects: both(&a.objects, &b.objects, common),
        max_cost: both(&a.max_cost, &b.max_cost, f64::min),
        max_side_effects: both(&a.max_side_effects, &b.max_side_effects, u32::min),
        resources: both(&a.resources, &b.resources, common),
        not_before: both(&a.not_before, &b.not_before, Timestamp::max),
        expiry: both(&a.expiry, &b.expiry, Timestamp::min),
    }
}

/// How `inner` goes beyond `outer` on RA's six dimensions, as far as both state them.
pub fn excess(inner: &Scope, outer: &Scope) -> Option<String> {
    excesses(inner, outer).map(|(_, how)| how).reduce(|all, more| format!("{all}; {more}"))
}

/// The same for each dimension, with its name.
pub fn excesses(
    inner: &Scope,
    outer: &Scope,
) -> impl Iterator<Item = (&'static str, String)> + use<> {
    fn names(
        what: &str,
        inner: &Option<Vec<String>>,
        outer: &Option<Vec<String>>,
    ) -> Option<String> {
        let allowed = outer.as_ref()?;
        let extra = inner.as_ref()?.iter().find(|name| !allowed.contains(name))?;
        Some(format!("the {what} {extra:?} is not among {allowed:?}"))
    }
    fn amount<T: PartialOrd + std::fmt::Display>(
        what: &str,
        pair: Option<(T, T)>,
    ) -> Option<String> {
        let (inner, outer) = pair.filter(|(inner, outer)| inner > outer)?;
        Some(format!("the {what} {inner} is beyond {outer}"))
    }
    let found = [
        names("action", &inner.actions, &outer.actions),
        names("object", &inner.objects, &outer.objects),
        amount("cost", inner.max_cost.zip(outer.max_cost)),
        amount("effect count", inner.max_side_effects.zip(outer.max_side_effects)),
        amount("expiry", inner.expiry.zip(outer.expiry)),
        names("resource", &inner.resources, &outer.resources),
    ];
    let dimensions = ["actions", "objects", "max_cost", "max_side_effects", "expiry", "resources"];
    dimensions.into_iter().zip(found).filter_map(|(dimension, how)| Some((dimension, how?)))
}
