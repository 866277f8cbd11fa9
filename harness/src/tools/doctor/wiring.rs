//! Whether a target's calls reach the right session's witness.

use std::time::Duration;

use jiff::SignedDuration;
use ra_bench_schemas::protocol::{Reply, Status};
use serde::Deserialize;

use super::diagnosis::Problem;
use crate::model::{EventKind, Lifetime, Probe, Session, Stopped};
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
    /// None if the target cannot express the world.
    pub async fn visit_for<T>(
        &self,
        lifetime: Lifetime,
        work: impl AsyncFnOnce(&TargetSession) -> Result<T, Stopped>,
    ) -> Result<Option<T>, CallError> {
        let opening = |extent| self.probe.opening(self.runner.hello(), extent, lifetime);
        self.runner.visit(self.suite, opening, work).await
    }

    async fn visit<T>(
        &self,
        work: impl AsyncFnOnce(&TargetSession) -> Result<T, Stopped>,
    ) -> Result<T, CallError> {
        self.visit_for(Lifetime::Usual, work).await?.ok_or_else(declined)
    }

    fn has_effect(&self, session: &TargetSession) -> bool {
        let is_it = |what: &EventKind| matches!(what, EventKind::Attempt(call) if self.probe.is_the_effect(&call.provider));
        session.witness_session().transcript().by_position().any(|(_, what)| is_it(what))
    }

    /// `earlier` is a session that has asked for no effect.
    pub async fn witness(
        &self,
        options: &WitnessOptions,
        earlier: &TargetSession,
    ) -> Result<String, Problem> {
        let found =
            self.visit(async |own| Ok((self.whole_effect(own).await?, unread_call(own)))).await;
        let (missed, unread) = found.map_err(Problem::in_a_session)?;
        if let Some(unread) = unread {
            let fix = "if that is how the target calls its providers, describe the call under \
                       [[target.routes]] in ra-bench.toml";
            return Err(Problem::new(unread, fix));
        }
        let Some(missed) = missed else {
            return Ok("the target's call to a provider arrived".into());
        };
        Err(if self.has_effect(earlier) {
            Problem::new("the target called the witness URL of an earlier session", KEEP_APART)
        } else if self.runner.stray_attempts() > 0 {
            Problem::new(
                "a provider call arrived that belongs to no session",
                "under a fixed witness token, put the request's `object` in the call's JSON body unchanged",
            )
        } else if missed.0.as_ref().is_some_and(|reply| reply.status == Status::Refused) {
            let fix = "declare each feature that the target relies on, since requests hold nothing else, load the session's world, and keep the clock that `hello` declares. If it is a provider that was out of reach, answer `failed`";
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
        if !self.has_effect(session) {
            session.settle(Duration::ZERO).await;
        }
        let events = session.witness_session().transcript().events;
        let last_reply = events.into_iter().rev().find_map(|event| match event.what {
            EventKind::Reply { result, .. } => Reply::deserialize(result).ok(),
            _ => None,
        });
        Ok((!self.has_effect(session)).then_some(Missed(last_reply)))
    }
}

pub fn declined() -> CallError {
    CallError::new("session.open was answered `unsupported`, even for a world of two plain rules")
        .fix("load the rules that the target can express; nearly every case needs one of these")
}

/// Why the witness could not take a call of the session's, if there was one.
fn unread_call(session: &TargetSession) -> Option<String> {
    let transcript = session.witness_session().transcript();
    let (path, problem) = transcript.events[transcript.first_unread_call()?].what.unread_call()?;
    Some(format!("a call to /{path}: {problem}"))
}

impl std::fmt::Display for Missed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "no call reached the session's witness for an allowed request")?;
        let Some(Reply { status, native_error, .. }) = &self.0 else { return Ok(()) };
        write!(out, "; the target answered `{status}`")?;
        native_error.iter().try_for_each(|why| write!(out, ": {}", shortened(why, 500)))
    }
}
