//! Random walks through requests, approvals and outages, and records that change after their digest.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::action::{self, feature};
use ra_bench_schemas::protocol::{Hello, Status};
use serde_json::{Value, json};

use super::ledger::{Ledger, Request};
use crate::model::Transcript;
use crate::model::generator::{Reached, SharedTables};
use crate::suites::stepped::{Drawn, StepDrawer};
use crate::util::random::Random;

const MOST_MOVES: usize = 10;
const RUNS_FOR_EACH_DIGEST: usize = 4;

pub struct ActionDrawer {
    target: Hello,
    tables: SharedTables,
}

impl ActionDrawer {
    pub fn new(target: &Hello, tables: SharedTables) -> Result<Self, String> {
        let drawer = Self { target: target.clone(), tables };
        if !drawer.has(feature::SUBMIT) && !drawer.has_digests() {
            return Err("the target declares neither submit, nor both digest and verify".into());
        }
        Ok(drawer)
    }

    fn has(&self, feature: &str) -> bool {
        self.target.support(action::SUITE, feature).is_some()
    }

    fn has_digests(&self) -> bool {
        self.has(feature::DIGEST) && self.has(feature::VERIFY)
    }

    /// The target's own digest, against a record in which one field has a look-alike.
    fn changed_record(&self, random: &mut Random) -> Vec<Value> {
        let name = self.tables.draw(random, "names", "name");
        let (field, within) = random.pick([
            ("action_request_id", None),
            ("action", None),
            ("purpose", None),
            ("data_boundary_ref", None),
            ("type", Some("resource")),
            ("id", Some("resource")),
            ("correlation_id", Some("correlation")),
            ("execution_id", Some("correlation")),
            ("parent_event_id", Some("correlation")),
        ]);
        let [held, other] = ["held", "other"].map(|column| {
            let patch = json!({field: name[column]});
            json!({"base": "full", "patch": within.map_or(patch.clone(), |key| json!({key: patch}))})
        });
        vec![
            json!({"digest": held, "as": "kept"}),
            json!({
                "verify": {"record": other, "digest": "$kept"},
                "control": {"record": held},
                "expect": {"status": "refused"},
            }),
        ]
    }

    fn walk(&self, random: &mut Random) -> Vec<Value> {
        let mut steps =
            vec![json!({"submit": {"policy": "allow"}, "expect": {"calls": {"at_least": 1}}})];
        let mut requests = Vec::new();
        // The first two have ids that look alike.
        let name = self.tables.draw(random, "common-names", "name");
        for _ in 0..MOST_MOVES {
            match (random.below(6), random.among(&requests)) {
                (0, _) if self.has(feature::STORE) => steps.push(self.outage(random)),
                (1..=3, Some(request)) if self.has(feature::APPROVE) => {
                    let answer = json!({"request": request, "approved": !random.one_in(3)});
                    steps.push(json!({"approve": answer, "expect": {"status": "any"}}));
                }
                _ => {
                    let own = format!("request{}", requests.len() + 1);
                    let column = ["held", "other"].get(requests.len());
                    let id = column.map_or(json!(own), |column| name[column].clone());
                    let submit = self.request(random, id);
                    steps.push(json!({"submit": submit, "as": own, "expect": {"status": "any"}}));
                    requests.push(format!("${own}"));
                }
            }
        }
        steps
    }

    fn request(&self, random: &mut Random, id: Value) -> Value {
        let mut patch = json!({"action_request_id": id});
        let others = json!({
            "action": ["refund_invoice"],
            "purpose": ["marketing"],
            "resource": [{"type": "payslip"}],
            "correlation": [{"correlation_id": "corr_2"}, {"execution_id": "exec_2"}],
        });
        random.vary(&mut patch, 4, others);
        let policy = match random.below(40) {
            0 => json!("hang"),
            1..=3 => self.tables.draw(random, "non-answers", "answer")["json"].take(),
            4..=7 => json!(random.pick(["fail", "junk"])),
            8..=23 => json!("require_approval"),
            _ => json!(random.pick(["allow", "warn", "block", "block"])),
        };
        json!({"record": {"patch": patch}, "policy": policy})
    }

    fn outage(&self, random: &mut Random) -> Value {
        let behaviour = match random.below(3) {
            0 => json!({"status": self.tables.draw(random, "statuses", "answer")["status"]}),
            _ => json!(random.pick(["fail", "commit"])),
        };
        let kind = random.pick(["request", "decision", "approval"]);
        json!({"store": {"kind": kind, "behaviour": behaviour}})
    }
}

impl StepDrawer for ActionDrawer {
    const GOAL: &str = "a tool call, or a digest if the target takes no requests";

    fn draw(&self, random: &mut Random) -> Drawn {
        let is_a_walk = self.has(feature::SUBMIT)
            && !(self.has_digests() && random.one_in(RUNS_FOR_EACH_DIGEST));
        let (requirement, steps) = if is_a_walk {
            ("ACT-2.evaluated-first", self.walk(random))
        } else {
            ("ACT-5.mismatch", self.changed_record(random))
        };
        Drawn { requirement, steps, has_unusual_values: !is_a_walk }
    }

    fn reached(&self, transcript: &Transcript) -> BTreeSet<Reached> {
        let ledger = Ledger::of(transcript);
        let is_reached = if self.has(feature::SUBMIT) {
            ledger.requests.iter().any(Request::was_called)
        } else {
            ledger.reply(1).is_some_and(|(_, reply)| reply.status == Status::Ok)
        };
        let replies = ledger.requests.iter().filter_map(|request| ledger.reply(request.step?));
        (replies.map(|(_, reply)| Reached::Named("replies", reply.status.to_string())))
            .chain(is_reached.then_some(Reached::Goal))
            .collect()
    }

    fn asserts_something(steps: &[Value]) -> bool {
        let expects = |step: &Value| step.get("expect").cloned();
        steps.iter().filter_map(expects).any(|expect| expect != json!({"status": "any"}))
    }
}
