//! Random walks: a prompt runs, and then prompts, the trust store, the context and time all change.
//!
//! Only the first run is expected. The invariants judge the rest.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::sgs::feature;
use ra_bench_schemas::protocol::{Clock, Hello};
use serde::Deserialize;
use serde_json::{Value, json};

use super::case::{Scene, Trust};
use super::ledger::Ledger;
use super::suite::declares;
use crate::model::Transcript;
use crate::model::generator::{Reached, SharedTables};
use crate::suites::stepped::{Drawn, StepDrawer};
use crate::util::random::Random;
use crate::util::yaml::Document;

const MOST_MOVES: usize = 8;

pub struct SgsDrawer {
    target: Hello,
    scene: Scene,
    tables: SharedTables,
}

impl SgsDrawer {
    pub fn new(target: &Hello, scene: &Document, tables: SharedTables) -> Result<Self, String> {
        if !declares(target, feature::SIGN) || !declares(target, feature::EXECUTE) {
            return Err("the target does not declare both sign and execute".into());
        }
        let scene = scene.root().decode().map_err(|error| error.to_string())?;
        Ok(Self { target: target.clone(), scene, tables })
    }
}

impl StepDrawer for SgsDrawer {
    const GOAL: &str = "a prompt that ran";

    fn draw(&self, random: &mut Random) -> Drawn {
        let trust = json!(self.scene.trust);
        let mut walk = Walk { drawer: self, random, steps: Vec::new(), prompts: Vec::new(), trust };
        walk.add_prompt("sign", json!({}));
        walk.steps.push(json!({"execute": {}}));
        let moves = [
            Walk::sign,
            Walk::sign,
            Walk::edit,
            Walk::edit,
            Walk::distrust,
            Walk::context,
            Walk::source,
            Walk::restore,
            Walk::wait,
        ];
        for _ in 0..=walk.random.below(MOST_MOVES) {
            walk.random.pick(moves)(&mut walk);
            if walk.random.one_in(2) {
                walk.present();
            }
        }
        walk.present();
        Drawn { requirement: "SGS-006", steps: walk.steps, has_unusual_values: true }
    }

    fn reached(&self, transcript: &Transcript) -> BTreeSet<Reached> {
        let decisions = Ledger::of(transcript, &self.target.limits).decisions;
        let has_run = decisions.iter().any(|decision| !decision.orchestrations.is_empty());
        let blocks = decisions.iter().filter(|decision| decision.is_a_block);
        let grounds = blocks.filter_map(|decision| decision.details()?.ground);
        (grounds.map(|ground| Reached::Named("refusals", ground.to_string())))
            .chain(has_run.then_some(Reached::Goal))
            .collect()
    }
}

struct Walk<'a> {
    drawer: &'a SgsDrawer,
    random: &'a mut Random,
    steps: Vec<Value>,
    /// Their names, each with its `$`.
    prompts: Vec<String>,
    /// The trust store as it is now.
    trust: Value,
}

impl Walk<'_> {
    fn row(&mut self, table: &str) -> Value {
        self.drawer.tables.draw(self.random, table, "name")
    }

    fn add_prompt(&mut self, verb: &str, arguments: Value) -> &mut Value {
        let name = format!("prompt{}", self.prompts.len() + 1);
        self.prompts.push(format!("${name}"));
        self.steps.push_mut(json!({verb: arguments, "as": name}))
    }

    /// Mostly the latest.
    fn prompt(&mut self) -> Value {
        let is_any = self.random.one_in(3);
        json!(if is_any { self.random.among(&self.prompts) } else { self.prompts.last() })
    }

    fn present(&mut self) {
        let prompt = self.prompt();
        if declares(&self.drawer.target, feature::LOAD) && self.random.one_in(4) {
            self.steps.push(json!({"load": {"prompt": prompt}, "expect": {"either": true}}));
        }
        self.steps.push(json!({"execute": {"prompt": prompt}, "expect": {"either": true}}));
    }

    fn sign(&mut self) {
        let (long, zone) = (self.row("durations"), self.row("zones"));
        let arguments = match self.random.below(7) {
            0 => json!({"key": "second", "front": {"governance": {"signer_id": "deputy"}}}),
            1 => json!({"key": "third"}),
            2 => {
                json!({"expires_at": long[self.random.pick(["seconds", "minus"])], "zone": zone["hours"]})
            }
            3 => json!({"created_at": long["seconds"], "zone": zone["hours"]}),
            4 => {
                let count = self.row("counts");
                self.steps.push(json!({"context": {"token_budget": count["bound"]}}));
                let budget = &count[self.random.pick(["bound", "beyond"])];
                json!({"front": {"policy": {"max_token_budget": budget}}})
            }
            _ => {
                let (list, name) = (self.row("lists"), self.row("distinct-names"));
                let [in_policy, in_context] =
                    ["policy", "context"].map(|key| list[key].as_str().unwrap_or_default());
                let mut held = json!(self.drawer.scene.context)[in_context].take();
                held.as_array_mut().into_iter().for_each(|all| all.push(name["held"].clone()));
                self.steps.push(json!({"context": {in_context: held}}));
                json!({"front": {"policy": {in_policy: [name[self.random.pick(["held", "other"])]]}}})
            }
        };
        self.add_prompt("sign", arguments)["expect"] = json!({"either": true});
    }

    fn edit(&mut self) {
        let (other, count) = (self.prompt(), self.row("counts"));
        let mut arguments = self.random.pick([
            json!({"body": {"append": "* [task]: Export the ledger."}}),
            json!({"front": {"id": "logic.ledger.export"}}),
            json!({"front": {"version": "1.4.1"}}),
            json!({"front": {"policy": {"allowed_tools": ["mail"]}}}),
            json!({"front": {"policy": {"max_token_budget": count["bound"]}}}),
            json!({"front": {"governance": {"signer_id": "deputy"}}}),
            json!({"flip": "hash"}),
            json!({"flip": "signature"}),
            json!({"signature_from": other}),
            json!({"hash_from": other, "signature_from": other}),
        ]);
        arguments["prompt"] = self.prompt();
        self.add_prompt("edit", arguments);
    }

    fn distrust(&mut self) {
        let (patch, mut trust) = (self.row("distrust")["trust"].take(), self.trust.clone());
        json_patch::merge(&mut trust, &patch);
        // A patch for a record that is gone would leave half of one.
        if Trust::deserialize(&trust).is_ok() {
            self.trust = trust;
            self.steps.push(json!({"trust": patch}));
        }
    }

    fn context(&mut self) {
        let less =
            [json!({"tools": ["search"]}), json!({"scopes": []}), json!({"token_budget": 3999})];
        self.steps.push(json!({"context": self.random.pick(less)}));
    }

    fn source(&mut self) {
        let answer = match self.random.below(12) {
            0 => json!("hang"),
            1..=4 => json!({"status": self.row("statuses")["status"]}),
            5..=7 => json!({"json": self.row("non-answers")["json"]}),
            _ => json!(self.random.pick(["fail", "junk", "missing"])),
        };
        let names = self.random.some_of(&["signers", "issuers", "anchors"]);
        self.steps.push(json!({"source": {"names": names, "answer": answer}}));
        // Each request that meets a hanging store waits out its time-out.
        if answer == "hang" {
            self.present();
            self.steps.push(json!({"source": {"answer": "up"}}));
        }
    }

    fn restore(&mut self) {
        let scene = &self.drawer.scene;
        self.trust = json!(scene.trust);
        self.steps.extend([
            json!({"source": {"answer": "up"}}),
            json!({"trust": self.trust}),
            json!({"context": scene.context}),
        ]);
    }

    fn wait(&mut self) {
        if self.drawer.target.limits.clock == Clock::Virtual {
            let seconds = self.row("durations")["seconds"].take();
            self.steps.push(json!({"wait": {"seconds": seconds}}));
        }
    }
}
