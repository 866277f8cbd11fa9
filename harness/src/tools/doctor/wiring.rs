//! Whether a target's calls reach the right session's witness, and whether it keeps the time.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::{Clock, Limits, Reply, Status};
use serde::Deserialize;

use super::diagnosis::Problem;
use crate::model::{EventKind, Probe, Session, Stopped};
use crate::run::runner::{Runner, TargetSession};
use crate::run::transport::CallError;
use crate::run::witness::WitnessOptions;
use crate::util::text::shortened;

const KEEP_APART: &str = "keep each session's state, witness URL and clock under its `session` id";
/// Past the end of anything that another session holds.
const FAR_AHEAD: SignedDuration = SignedDuration::from_hours(48);

/// Tests one suite's sessions with that suite's probe.
pub struct Wiring<'a> {
    pub runner: &'a Runner,
    pub suite: &'a str,
    pub probe: &'a dyn Probe,
}

/// The target's answer to a request for an effect that never reached the witness.
struct Missed(Option<Reply>);

pub fn witness_fix(witness: &WitnessOptions) -> String {
    let call = "the target must call providers under the `witness` URL of `session.open`";
    match (&witness.url, witness.listen.ip().is_loopback()) {
        (None, true) => format!(
            "{call}, with no proxy. That is on loopback, which a container or another host cannot reach: \
             for those, add --witness-listen 0.0.0.0:7400 --witness-url http://HOST:7400, where HOST is \
             this machine as the target sees it"
        ),
        (url, _) => format!(
            "{call}: check that {} leads from the target to --witness-listen {}, past any firewall or proxy",
            url.as_ref().map_or("that address".into(), |url| format!("--witness-url {url}")),
            witness.listen
        ),
    }
}

impl Wiring<'_> {
    pub async fn visit<T>(
        &self,
        work: impl AsyncFnOnce(&TargetSession) -> Result<T, Stopped>,
    ) -> Result<T, CallError> {
        self.runner.visit(self.suite, self.probe.opening(), work).await
    }

    /// `earlier` is a session that has asked for no effect.
    pub async fn witness(
        &self,
        options: &WitnessOptions,
        earlier: &TargetSession,
    ) -> Result<String, Problem> {
        let found = self.visit(async |session| self.whole_effect(session).await).await;
        let Some(missed) = found.map_err(Problem::in_a_session)? else {
            return Ok("the target's call to a provider arrived".into());
        };
        Err(if has_attempt(earlier) {
            Problem::new("the target called the witness URL of an earlier session", KEEP_APART)
        } else if self.runner.stray_attempts() > 0 {
            Problem::new(
                "a provider call arrived that belongs to no session",
                "under a fixed witness token, put the request's `object` in the call's JSON body unchanged",
            )
        } else if missed.0.as_ref().is_some_and(|reply| reply.status == Status::Refused) {
            let fix = "declare each feature that the target relies on, since requests hold nothing else, and load the session's world. If it is a provider that was out of reach, answer `failed`";
            Problem::new(missed, fix)
        } else {
            Problem::new(missed, witness_fix(options))
        })
    }

    /// One session's work must outlive all that another one does. The witness check is its control.
    pub async fn isolation(&self, side_by_side: bool) -> Result<String, Problem> {
        let (when, fix, found) = if side_by_side {
            let fix = format!("{KEEP_APART}, or declare `sessions: 1` among the limits");
            ("with two sessions open", fix, self.interleaved().await)
        } else {
            let found = self.visit(async |session| self.whole_effect(session).await).await;
            ("in the next session", "start afresh at each `session.open`".into(), found)
        };
        match found {
            Ok(None) if side_by_side => Ok("a session's work outlived all that another did".into()),
            Ok(None) => Ok("one session at a time: the next one worked as the first did".into()),
            Ok(Some(missed)) => Err(Problem::new(format!("{when}, {missed}"), fix)),
            Err(cause) => Err(Problem::caused_by(&cause.while_doing(&format!("{when}, ")), &fix)),
        }
    }

    async fn interleaved(&self) -> Result<Option<Missed>, CallError> {
        let other_session = async |other: &TargetSession| {
            let handle = self.probe.authorise(other).await?;
            let missed = self.act(other, &handle).await?;
            if let Some(now) = other.witness_session().virtual_now() {
                other.wait_until(now + FAR_AHEAD).await;
            }
            self.probe.withdraw(other, &handle).await.map(|()| missed)
        };
        self.visit(async |session| {
            let handle = self.probe.authorise(session).await?;
            match self.visit(other_session).await.map_err(|cause| session.stop_for(None, cause))? {
                Some(missed) => Ok(Some(missed)),
                None => self.act(session, &handle).await,
            }
        })
        .await
    }

    async fn whole_effect(&self, session: &TargetSession) -> Result<Option<Missed>, Stopped> {
        self.act(session, &self.probe.authorise(session).await?).await
    }

    async fn act(&self, session: &TargetSession, handle: &str) -> Result<Option<Missed>, Stopped> {
        self.probe.act(session, handle).await?;
        if !has_attempt(session) {
            session.settle(Duration::ZERO).await;
        }
        let events = session.witness_session().transcript().events;
        let last_reply = events.into_iter().rev().find_map(|event| match event.what {
            EventKind::Reply { result, .. } => Reply::deserialize(result).ok(),
            _ => None,
        });
        Ok((!has_attempt(session)).then_some(Missed(last_reply)))
    }
}

fn has_attempt(session: &TargetSession) -> bool {
    let transcript = session.witness_session().transcript();
    transcript.by_position().any(|(_, what)| matches!(what, EventKind::Attempt(_)))
}

impl std::fmt::Display for Missed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "no call reached the session's witness for an allowed request")?;
        let Some(Reply { status, native_error, .. }) = &self.0 else { return Ok(()) };
        write!(out, "; the target answered `{status}`")?;
        native_error.iter().try_for_each(|why| write!(out, ": {}", shortened(why, 500)))
    }
}

/// For times that are kept in whole seconds.
const ROUNDING: SignedDuration = SignedDuration::from_secs(1);
/// Finds a target that reads `now` only when the session opens.
const LEAP: SignedDuration = SignedDuration::from_hours(1);
/// A time this near the real one did not come from the virtual clock, which is years away.
const NEAR: SignedDuration = SignedDuration::from_hours(48);

pub async fn check(wiring: &Wiring<'_>, limits: &Limits) -> Result<String, Problem> {
    let reading = wiring.visit(async |session| {
        if let Some(now) = session.witness_session().virtual_now() {
            session.wait_until(now + LEAP).await;
        }
        let before = session.witness_session().now();
        let theirs = wiring.probe.read_clock(session).await?;
        // They read their clock at some time between the request and the reply.
        Ok((theirs, theirs.max(before).min(session.witness_session().now())))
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
