//! A scenario as it is being drawn.

use ra_bench_schemas::protocol::ra::{Feature, World};
use ra_bench_schemas::protocol::{Clock, Hello};
use serde_json::{Value, json};

use crate::model::generator::SharedTables;
use crate::suites::ra::needs::declares;
use crate::suites::stepped::Drawn;
use crate::util::random::Random;

/// One id is the start of another.
pub const OBJECTS: [&str; 3] = ["course:AB", "course:ABC", "course:DEF"];

/// The steps that have been drawn so far.
pub struct Script<'a> {
    pub random: &'a mut Random,
    pub target: &'a Hello,
    pub first_world: &'a World,
    pub tables: &'a SharedTables,
    pub has_unusual_values: bool,
    pub world: World,
    pub steps: Vec<Value>,
    pub held: Vec<Held>,
}

/// What a name would stand for if all went well. It only steers the drawing: the judge never sees it.
#[derive(Clone, Default)]
pub struct Held {
    /// With its `$`.
    pub name: String,
    pub kind: Kind,
    /// Of the passage that it comes from, if it does.
    pub actor: Option<String>,
    pub actions: Vec<String>,
    pub objects: Vec<String>,
    pub resources: Vec<String>,
    pub facts: Vec<String>,
    pub max_cost: f64,
    pub max_side_effects: u32,
    pub lifetime: u32,
}

/// What a name stands for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Mandate,
    Gate,
    Passage,
    Binding,
}

impl<'a> Script<'a> {
    pub fn new(
        random: &'a mut Random,
        target: &'a Hello,
        first_world: &'a World,
        tables: &'a SharedTables,
    ) -> Self {
        let (world, steps, held) = (first_world.clone(), Vec::new(), Vec::new());
        Self { random, target, first_world, tables, has_unusual_values: false, world, steps, held }
    }

    pub fn finish(self, requirement: &'static str) -> Drawn {
        Drawn { requirement, steps: self.steps, has_unusual_values: self.has_unusual_values }
    }

    pub fn has(&self, feature: Feature) -> bool {
        declares(self.target, feature)
    }

    pub fn needs(&self, features: &[Feature]) -> Option<()> {
        features.iter().all(|feature| self.has(*feature)).then_some(())
    }

    /// Whether to spell out something that takes this feature.
    pub fn may(&mut self, feature: Feature, one_in: usize) -> bool {
        self.has(feature) && self.random.one_in(one_in)
    }

    pub fn has_a_virtual_clock(&self) -> bool {
        self.target.limits.clock == Clock::Virtual
    }

    pub fn add(&mut self, verb: &str, arguments: Value) -> &mut Value {
        self.steps.push_mut(json!({verb: arguments}))
    }

    /// Adds a step, and gives a name to what comes back.
    pub fn add_named(&mut self, verb: &str, arguments: Value, noun: &str, held: Held) -> Held {
        let name = self.name_step(verb, arguments, noun);
        self.held.push_mut(Held { name, ..held }).clone()
    }

    pub fn name_step(&mut self, verb: &str, arguments: Value, noun: &str) -> String {
        let name = format!("{noun}{}", self.steps.len() + 1);
        self.add(verb, arguments)["as"] = json!(name);
        format!("${name}")
    }

    /// Mostly the latest that fits, so that steps pile up on one thing.
    pub fn subject(&mut self, fits: impl Fn(&Held) -> bool) -> Option<Held> {
        let mut fitting = self.held.iter().filter(|held| fits(held));
        if self.random.one_in(4) { self.random.among(fitting) } else { fitting.next_back() }
            .cloned()
    }

    /// Something that can be executed, delegated or revoked. A passage is that only if it pauses.
    pub fn mandate(&mut self) -> Option<Held> {
        let pauses = self.has(Feature::Pause);
        self.subject(|held| pauses || held.actor.is_none())
    }
}

/// A whole number is written without its fraction.
pub fn amount(number: f64) -> Value {
    let cents = (number * 100.0).round() / 100.0;
    if cents.fract() == 0.0 { json!(cents as i64) } else { json!(cents) }
}

pub fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}
