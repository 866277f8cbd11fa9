//! Each recorded effect against its mandate's lifetime.
//!
//! The text gives an effect no time. Unless it states one, it lies between its R5 and its R6.

use super::basis::Basis;
use super::bounds::Bounds;
use super::dossier::Dossier;
use super::effects::Effect;
use super::remarks::Remarks;
use ra_bench_schemas::instant::Instant;

const ADVICE: &str = "give the effect an `occurred_at`";

pub fn check<'a>(
    effect: &Effect<'a>,
    basis: &Basis<'a>,
    bounds: &Bounds<'a>,
    dossier: &Dossier<'a>,
    remarks: &mut Remarks,
) {
    let (evidence, mandate, at) = (effect.evidence, basis.mandate, &effect.at);
    let stated = Instant::of(effect.detail("occurred_at"));
    let earliest = stated.or(basis.binding.and_then(|binding| binding.created));
    let Some(latest) = stated.or(evidence.created) else {
        let why = format!("its time is not known; {ADVICE}");
        return remarks.unchecked(evidence, "RA-8.expiry", at, why);
    };
    // An R5 that is younger than its R6 does not show how early the effect was.
    let earliest = earliest.map(|earliest| earliest.min(latest));

    match (bounds.expiry, earliest) {
        (Some(expiry), Some(earliest)) if earliest > expiry => {
            let what = format!(
                "{mandate} expired at {expiry}, and the effect came at {earliest} or later"
            );
            remarks.finding(evidence, "RA-8.expiry", at, what);
        }
        (Some(expiry), _) if latest > expiry => {
            let why = format!("it was recorded after {mandate} expired, at {expiry}; {ADVICE}");
            remarks.unchecked(evidence, "RA-8.expiry", at, why);
        }
        _ => {}
    }
    for (rule, start, event) in [
        ("RA-8.not-before", bounds.start, "starts"),
        ("RA-3.mandate", mandate.issued(), "was issued"),
    ] {
        let Some(start) = start else { continue };
        if latest.is_surely_before(start) {
            let what = format!("{mandate} {event} at {start}, and the effect came by {latest}");
            remarks.finding(evidence, rule, at, what);
        } else if earliest.is_some_and(|earliest| earliest < start) {
            let why = format!("it may have come before {mandate} {event}, at {start}; {ADVICE}");
            remarks.unchecked(evidence, rule, at, why);
        }
    }
    if let Some(later) = dossier.passage(mandate).successor(mandate, Some(latest)) {
        let what = format!("it was recorded after {later} took the place of {mandate}");
        let is_proven = later.is_terminal() && stated.is_some();
        remarks.suspect(is_proven, evidence, "RA-4.terminal", at, what);
    }
}
