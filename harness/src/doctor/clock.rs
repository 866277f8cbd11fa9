//! Whether the target keeps the time that it declares.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::{Clock, Limits};

use super::Problem;
use super::wiring::Wiring;

/// For times that are kept in whole seconds.
const ROUNDING: SignedDuration = SignedDuration::from_secs(1);
/// Finds a target that reads `now` only when the session opens.
const LEAP: SignedDuration = SignedDuration::from_hours(1);
/// A time this near the real one did not come from the virtual clock, which is years away.
const NEAR: SignedDuration = SignedDuration::from_hours(48);

pub async fn check(wiring: &Wiring<'_>, limits: &Limits) -> Result<String, Problem> {
    let reading = wiring.visit(async |session| {
        if let Some(now) = session.stage().virtual_now() {
            session.wait_until(now + LEAP).await;
        }
        let before = session.stage().now();
        let theirs = wiring.probe.read_clock(session).await?;
        // They read their clock at some time between the request and the reply.
        Ok((theirs, theirs.max(before).min(session.stage().now())))
    });
    let (theirs, ours) = reading.await.map_err(Problem::in_a_session)?;
    match limits.clock {
        Clock::Real => real_clock(theirs.duration_since(ours), limits.clock_tolerance_ms),
        Clock::Virtual => virtual_clock(theirs, ours),
    }
}

fn real_clock(ahead: SignedDuration, tolerance_ms: u32) -> Result<String, Problem> {
    let allowed = SignedDuration::from_millis(tolerance_ms.into()) + ROUNDING;
    if ahead.abs() <= allowed {
        return Ok(format!("real, and within {allowed:#} of this machine's"));
    }
    let seconds = ahead.abs().as_secs_f64().ceil() as i64;
    let side = if ahead.is_positive() { "ahead of" } else { "behind" };
    let seen = format!(
        "by the times in its reply, the target is about {:#} {side} this machine",
        SignedDuration::from_secs(ahead.abs().as_secs_f64().round() as i64)
    );
    let otherwise = match seconds * 1000 {
        enough if enough <= Limits::MAX_CLOCK_TOLERANCE_MS.into() => {
            let cost = if enough > Limits::MAX_EXCUSED_TOLERANCE_MS.into() {
                ", which may leave cases about time inconclusive"
            } else {
                ""
            };
            format!("or declare `clock_tolerance_ms: {enough}` among the limits{cost}")
        }
        _ => "and check that the adapter gives times in UTC and passes lifetimes on as seconds"
            .into(),
    };
    Err(Problem::new(seen, format!("synchronise the two clocks, {otherwise}")))
}

fn virtual_clock(theirs: Timestamp, ours: Timestamp) -> Result<String, Problem> {
    if theirs.duration_since(ours).abs() <= ROUNDING {
        return Ok("virtual, and it follows `now`".into());
    }
    let seen = match theirs.duration_since(Timestamp::now()).abs() < NEAR {
        true => {
            "the target declares a virtual clock, but ignores `now` and reads the real one".into()
        }
        false => format!("`now` was {ours}, but the target's reply counts from {theirs}"),
    };
    let fix = "set the session's time from the `now` of every request, or declare `clock: real` among the limits";
    Err(Problem::new(seen, fix))
}
