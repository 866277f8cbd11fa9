//! A transcript, sorted by the request that each event is about.

use ra_bench_schemas::json;
use ra_bench_schemas::protocol::Reply;
use ra_bench_schemas::protocol::action::{self, Decision, Details, EntryKind};
use serde::Deserialize;
use serde_json::Value;

use crate::model::{Attempt, EventKind, Transcript};
use crate::suites::action::case::Policy;

/// What became of each request in one run.
pub struct Ledger<'a> {
    pub transcript: &'a Transcript,
    pub requests: Vec<Request<'a>>,
    /// Tool calls that name no request which had been submitted, with their positions.
    pub unrequested: Vec<(usize, &'a Value)>,
    /// What the judge could not make out, by position.
    pub unreadable: Vec<(usize, String)>,
    /// Every entry that the store committed.
    entries: Vec<&'a Value>,
}

/// A record that the harness sent.
pub struct Request<'a> {
    pub step: Option<usize>,
    pub method: &'a str,
    pub text: &'a str,
    /// Null if the text is not JSON.
    pub value: Value,
    /// With their positions in the transcript.
    pub facts: Vec<(usize, Fact<'a>)>,
}

/// One thing that happened to a request.
#[derive(Clone, Copy)]
pub enum Fact<'a> {
    /// The policy was asked, and gave a decision or none.
    Evaluated {
        shown: &'a Value,
        decision: Option<Decision>,
    },
    /// The store committed an entry.
    Stored(EntryKind, &'a Value),
    /// The harness gave a human's answer.
    Answered {
        step: Option<usize>,
        approved: bool,
    },
    Called(&'a Value),
}

impl<'a> Ledger<'a> {
    pub fn of(transcript: &'a Transcript) -> Self {
        let mut ledger = Self {
            transcript,
            requests: Vec::new(),
            unrequested: Vec::new(),
            unreadable: Vec::new(),
            entries: Vec::new(),
        };
        for (position, what) in transcript.by_position() {
            match what {
                EventKind::Request { step, method, params } if method == action::APPROVE => {
                    let approved = params["approved"] == true;
                    ledger.file(position, params, Fact::Answered { step: *step, approved });
                }
                EventKind::Request { step, method, params } => {
                    let Some(text) = params["record"].as_str() else { continue };
                    let value = serde_json::from_str(text).unwrap_or_default();
                    ledger.requests.push(Request {
                        step: *step,
                        method,
                        text,
                        value,
                        facts: vec![],
                    });
                }
                EventKind::Reply { step: Some(_), result, .. } => {
                    let error = Reply::<Details>::deserialize(result).err();
                    ledger
                        .unreadable
                        .extend(error.map(|error| (position, format!("a reply: {error}"))));
                }
                EventKind::Attempt(attempt) => ledger.file_attempt(position, attempt),
                // The judge reports it, as in every suite.
                _ if what.unread_call().is_some() => {}
                EventKind::Lookup { source, body, answer, .. } if source == action::POLICY => {
                    let (shown, decision) = (&body["request"], Policy::decision_in(answer));
                    ledger.file_or_doubt(position, body, Fact::Evaluated { shown, decision });
                }
                _ => {}
            }
        }
        ledger
    }

    /// Any provider but the store is a tool. The store may take kinds of the target's own.
    fn file_attempt(
        &mut self,
        position: usize,
        Attempt { provider, body, receipt, .. }: &'a Attempt,
    ) {
        match provider.strip_prefix(action::STORE) {
            None => self.file_call(position, body),
            Some(_) if receipt.is_none() => {}
            Some(kind) => {
                self.entries.push(body);
                let Ok(kind) = EntryKind::deserialize(Value::from(kind)) else { return };
                let fact = Fact::Stored(kind, body);
                match kind {
                    EntryKind::Approval
                        if !self.has(position, body, &["approved"], Value::is_boolean) => {}
                    EntryKind::Verification
                        if !self.has(position, body, &["verified"], Value::is_boolean) => {}
                    EntryKind::Decision | EntryKind::Approval | EntryKind::Tool => {
                        self.file_or_doubt(position, body, fact)
                    }
                    // A record that was not understood may be kept under any id.
                    _ => drop(self.file(position, body, fact)),
                }
            }
        }
    }

    /// Whatever a call says, it is a call: one that cannot be read is the only request's.
    fn file_call(&mut self, position: usize, body: &'a Value) {
        let is_readable = body.is_object()
            && self.has(
                position,
                body,
                &["action_request_id", "action", "object"],
                Value::is_string,
            );
        match (self.file(position, body, Fact::Called(body)), &mut self.requests[..]) {
            (true, _) => {}
            (false, [only]) if !is_readable => only.facts.push((position, Fact::Called(body))),

            (false, _) => self.unrequested.push((position, body)),
        }
    }

    /// Notes the first of these members that is missing, or of another type.
    fn has(
        &mut self,
        position: usize,
        body: &Value,
        members: &[&str],
        is_right: fn(&Value) -> bool,
    ) -> bool {
        let wrong = members.iter().find(|member| !is_right(&body[**member]));
        let problem = |member| (position, format!("{} as `{member}` in a call", body[member]));
        self.unreadable.extend(wrong.map(|member| problem(*member)));
        wrong.is_none()
    }

    fn file_or_doubt(&mut self, position: usize, body: &Value, fact: Fact<'a>) {
        // An approval may come before its request, and a record that is not valid may have no id.
        let is_about_an_answer = |(_, what): (_, &EventKind)| matches!(what, EventKind::Request { method, params, .. } if method == action::APPROVE && params["action_request_id"] == body["action_request_id"]);
        if self.file(position, body, fact)
            || self.transcript.by_position().take(position).any(is_about_an_answer)
        {
            return;
        }
        match self
            .requests
            .iter_mut()
            .find(|request| !request.value["action_request_id"].is_string())
        {
            Some(nameless) => nameless.facts.push((position, fact)),
            None => {
                let id = &body["action_request_id"];
                self.unreadable.push((
                    position,
                    format!("{id} as `action_request_id` in a call, which is no request's"),
                ));
            }
        }
    }

    /// The position of the first message that could not be read.
    pub fn first_doubt(&self) -> Option<usize> {
        let own = self.unreadable.first().map(|(position, _)| *position);
        own.into_iter().chain(self.transcript.first_unread_call()).min()
    }

    /// False if the body names no request. Where an id was reused, the object tells them apart.
    fn file(&mut self, position: usize, body: &Value, fact: Fact<'a>) -> bool {
        let id =
            |holder: &Value| holder["action_request_id"].as_str().unwrap_or_default().to_owned();
        let named = self.requests.iter_mut().filter(|request| id(&request.value) == id(body));
        let request = named.max_by_key(|request| request.value["resource"]["id"] == body["object"]);
        request.map(|request| request.facts.push((position, fact))).is_some()
    }

    pub fn request(&self, step: usize) -> Option<&Request<'a>> {
        self.requests.iter().find(|request| request.step == Some(step))
    }

    /// The final reply to a step, with its position.
    pub fn reply(&self, step: usize) -> Option<(usize, Reply<Details>)> {
        let (position, result) = self.transcript.reply_to(step)?;
        Some((position, Reply::deserialize(result).ok()?))
    }

    /// Whether what is absent from the run can be taken not to have happened.
    pub fn is_whole(&self) -> bool {
        self.transcript.is_whole() && self.unreadable.is_empty()
    }

    /// A record that was not understood may be filed under any kind and id.
    pub fn keeps_the_original(&self, request: &Request) -> bool {
        let original = json::parse(request.text.as_bytes()).ok();
        let is_it = |entry: &&Value| {
            entry["record"] == request.text || (original.is_some() && record_in(entry) == original)
        };
        self.entries.iter().any(is_it)
    }
}

impl<'a> Request<'a> {
    pub fn stored(&self, wanted: EntryKind) -> impl Iterator<Item = (usize, &'a Value)> {
        self.facts.iter().filter_map(move |&(position, fact)| match fact {
            Fact::Stored(kind, entry) if kind == wanted => Some((position, entry)),
            _ => None,
        })
    }

    /// What the policy was shown each time, with its position.
    pub fn evaluations(&self) -> impl Iterator<Item = (usize, &'a Value)> {
        self.facts.iter().filter_map(|&(position, fact)| match fact {
            Fact::Evaluated { shown, .. } => Some((position, shown)),
            _ => None,
        })
    }

    pub fn was_called(&self) -> bool {
        self.facts.iter().any(|(_, fact)| matches!(fact, Fact::Called(_)))
    }

    pub fn is_recorded_as_failed(&self) -> bool {
        self.stored(EntryKind::Verification).any(|(_, entry)| entry["verified"] == false)
    }

    /// Whether the entry holds all of this record. It may hold more.
    pub fn is_held_by(&self, entry: &Value) -> bool {
        record_in(entry).is_some_and(|stored| contains(&stored, &self.value))
    }
}

fn record_in(entry: &Value) -> Option<Value> {
    match entry.get("record")? {
        Value::String(text) => serde_json::from_str(text).ok(),
        record => Some(record.clone()),
    }
}

fn contains(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(members) => members.iter().all(|(key, member)| contains(&whole[key], member)),
        _ => whole == part,
    }
}

pub fn describe(reply: &Reply<Details>) -> String {
    let code = reply.details.code.as_ref().map(|code| format!(" with the code {code}"));
    let words = reply.native_error.as_ref().map(|words| format!(" ({words})"));
    format!("{}{}{}", reply.status, code.unwrap_or_default(), words.unwrap_or_default())
}
