//! Whether a target keeps the time, and gives the lifetimes that it is asked for.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::{Clock, Limits};

use super::diagnosis::{Diagnosis, Problem};
use super::wiring::Wiring;
use crate::model::{ClockProbe, ClockReading, Lifetime, Session};
use crate::util::text::shortened;

/// For times that are kept in whole seconds.
const ROUNDING: SignedDuration = SignedDuration::from_secs(1);
/// Finds a target that reads `now` only when the session opens.
const LEAP: SignedDuration = SignedDuration::from_hours(1);
/// A time this near the real one did not come from the virtual clock, which is years away.
const NEAR: SignedDuration = SignedDuration::from_hours(48);

const CLOCK: &str = "clock";
const LIFETIMES: &str = "lifetimes";

/// A reading, between two of the harness's own clock.
struct Timed {
    reading: ClockReading,
    before: Timestamp,
    after: Timestamp,
}

impl Timed {
    /// The target's time as its expiry implies it, and the nearest that ours was meanwhile.
    fn times(&self) -> Option<(Timestamp, Timestamp)> {
        let ClockReading::Expiry { lifetime, at } = self.reading else { return None };
        let theirs = at.checked_sub(SignedDuration::from_secs(lifetime.into())).unwrap_or(at);
        Some((theirs, theirs.max(self.before).min(self.after)))
    }

    fn time_left(&self) -> Option<SignedDuration> {
        let ClockReading::Expiry { at, .. } = self.reading else { return None };
        Some(at.duration_since(self.before))
    }
}

/// Each diagnosis with the name of its check.
pub async fn check(
    wiring: &Wiring<'_>,
    probe: &dyn ClockProbe,
    limits: &Limits,
) -> Vec<(&'static str, Diagnosis)> {
    let read = async |lifetime| {
        let visit = wiring.visit_for(lifetime, async |session| {
            if let Some(now) = session.witness_session().virtual_now() {
                session.wait_until(now + LEAP).await;
            }
            let before = session.witness_session().now();
            let reading = probe.read(session, lifetime).await?;
            Ok(Timed { reading, before, after: session.witness_session().now() })
        });
        visit.await.map_err(Problem::in_a_session)
    };
    let short = match read(Lifetime::Short).await {
        Ok(short) => short,
        Err(problem) => return vec![(CLOCK, Diagnosis::Problem(problem))],
    };
    // The world with that lifetime was taken, so it is the request that the target declines.
    if let Some(Timed { reading: ClockReading::Declined(why), .. }) = &short {
        let why = why.as_ref().map(|why| format!(": {}", shortened(why, 200)));
        let seen = format!(
            "the target declines a free mandate of a few seconds{}",
            why.unwrap_or_default()
        );
        let fix = "among the limits, declare `min_cost_cents` if it takes nothing that is free, or \
           `min_lifetime_s` if it has a shortest lifetime";
        return vec![(LIFETIMES, Diagnosis::Problem(Problem::new(seen, fix)))];
    }
    let by_the_short = short.as_ref().map(|short| of_the_clock(short, limits));
    if let Some(Ok(sound)) = by_the_short {
        return vec![(CLOCK, Diagnosis::Sound(sound))];
    }
    // A wrong clock moves every expiry alike, and a lifetime of the target's own does not.
    let usual = read(Lifetime::Usual).await.ok().flatten();
    let usual = usual.filter(|timed| !matches!(timed.reading, ClockReading::Declined(_)));
    let left = |timed: &Option<Timed>| timed.as_ref().and_then(Timed::time_left);
    let fixed = left(&short).zip(left(&usual)).filter(|(a, b)| (*a - *b).abs() <= 2 * ROUNDING);
    match (by_the_short, fixed, usual) {
        (_, Some((lifetime, _)), _) => {
            let why =
                "the target's expiries do not follow what is asked, so they do not tell its time";
            vec![
                (LIFETIMES, one_lifetime(lifetime, limits)),
                (CLOCK, Diagnosis::NotChecked(why.into())),
            ]
        }
        (_, _, Some(Timed { reading: ClockReading::Accepted(false), .. })) => {
            vec![(CLOCK, Diagnosis::NotChecked("the target takes nothing to tell it by".into()))]
        }
        (Some(found), ..) => vec![(CLOCK, found.into())],
        (None, _, usual) => {
            let seen = "the target cannot express a lifetime of a few seconds, so no case can wait for an expiry";
            let fix = "declare the shortest lifetime that it can give as `min_lifetime_s` among the limits";
            let clock = usual.map(|usual| (CLOCK, of_the_clock(&usual, limits).into()));
            [(LIFETIMES, Diagnosis::Problem(Problem::new(seen, fix)))]
                .into_iter()
                .chain(clock)
                .collect()
        }
    }
}

fn one_lifetime(lifetime: SignedDuration, limits: &Limits) -> Diagnosis {
    let seconds = lifetime.as_secs_f64().round() as i64;
    let seen = format!("every mandate lives {seconds} s, whatever lifetime is asked for");
    if seconds <= i64::from(limits.min_lifetime_s) + ROUNDING.as_secs() {
        return Diagnosis::Sound(format!("{seen}, which `min_lifetime_s` allows"));
    }
    let fix = format!(
        "set the target's lifetime from the session's world, and answer `unsupported` to a world whose \
         rules differ in it. If it cannot be set, declare `min_lifetime_s: {seconds}` among the limits"
    );
    Diagnosis::Problem(Problem::new(seen, fix))
}

fn of_the_clock(timed: &Timed, limits: &Limits) -> Result<String, Problem> {
    match (timed.times(), &timed.reading, limits.clock) {
        (Some((theirs, ours)), _, Clock::Real) => {
            real_clock(theirs.duration_since(ours), limits.clock_tolerance_ms)
        }
        (Some((theirs, ours)), _, Clock::Virtual) => virtual_clock(theirs, ours),
        (_, ClockReading::Accepted(true), _) => {
            Ok("it takes what is valid only for a few seconds around now".into())
        }
        _ => Err(Problem::new(
            "the target refuses what is valid for a few seconds around now, and takes what is valid for longer",
            "synchronise the two clocks, or under a virtual clock go by the `now` of every request",
        )),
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
