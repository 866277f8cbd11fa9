//! The ledger's oracle: a meter that renders and counts everything each time that it is asked.

use ra_bench_schemas::cwa::{Renderer, Slot, Tokenizer};
use serde_json::{Value, json};

use super::fitter::{fit, fit_with};
use super::ledger::Meter;
use crate::cwa::layout::{Form, Layout};
use crate::cwa::snapshot::Snapshot;
use crate::cwa::tests::fixture::{Dice, item, snapshot};
use crate::cwa::{Rules, admission};

struct Recount<'l, 'a> {
    layout: &'l Layout<'a>,
    forms: Vec<Form>,
}

impl Meter for Recount<'_, '_> {
    fn forms(&self) -> &[Form] {
        &self.forms
    }

    fn set(&mut self, item: usize, form: Form) {
        self.forms[item] = form;
    }

    fn body_tokens(&self, item: usize, form: Form) -> u64 {
        let mut alone = vec![Form::Omitted; self.forms.len()];
        alone[item] = form;
        self.layout.draft(&alone).rows.iter().map(|row| row.tokens).max().unwrap_or(0)
    }

    fn slot_tokens(&self, slot: Slot) -> u64 {
        self.layout.draft(&self.forms).slot_tokens(slot)
    }

    fn payload_tokens(&self) -> u64 {
        self.layout.draft(&self.forms).input_tokens
    }
}

const SLOTS: [Slot; 4] = [Slot::Examples, Slot::Knowledge, Slot::ToolResults, Slot::History];

fn random_body(dice: &mut Dice, max_words: u64) -> String {
    let words = ["a", "<b>", "R&D", "日本", "x\u{feff}y", "seventeen", "end\n"];
    (0..=dice.below(max_words)).map(|_| dice.pick(&words)).collect::<Vec<_>>().join(" ")
}

fn random_item(dice: &mut Dice, number: u64) -> Value {
    let variants: Vec<_> = (0..dice.below(4))
        .map(|index| {
            let (id, body) = (format!("v{index}"), random_body(dice, 8));
            json!({"id": id, "body": body, "method": "cut", "lineage": "extracted"})
        })
        .collect();
    let fields = json!({
        "body": random_body(dice, 14),
        "variants": variants,
        "relevance": dice.below(4),
        "token_budget": dice.sometimes(16),
        "tier": dice.pick(&["compressible", "compressible", "droppable"]),
    });
    item(&format!("item {number}"), dice.pick(&SLOTS), fields)
}

fn random_snapshot(dice: &mut Dice, renderer: Renderer) -> Value {
    let items: Vec<_> = (0..4 + dice.below(8)).map(|number| random_item(dice, number)).collect();
    let mut rules = serde_json::Map::new();
    for slot in SLOTS {
        let (cap, floor) = (dice.sometimes(40), dice.sometimes(20).map(|floor| floor + 1));
        let limits = json!({"priority": dice.below(3), "max_tokens": cap, "min_tokens": floor});
        rules.insert(slot.name().into(), limits);
    }
    let changes = json!({
        "budget": {"input": dice.below(250), "margin_percent": dice.sometimes(30)},
        "route_policy": {
            "slots": rules,
            "tier_upgrades": {"governance.examples": "compressible"},
            "fitting_order": [{"slot": dice.pick(&SLOTS), "action": "omit"}],
        },
    });
    let mut document = snapshot(&items, changes);
    let placements = document["profile"]["placement"].as_array_mut().unwrap();
    placements.push(json!({"slot": dice.pick(&SLOTS), "wrap": "xml:again"}));
    if renderer != Renderer::Xml {
        placements.insert(0, json!({"slot": Slot::Examples, "wrap": "system"}));
    }
    document
}

#[test]
fn the_ledger_leads_to_the_same_decisions_as_recounting() {
    let (mut compressing, mut omitting, mut floored) = (0, 0, 0);
    for seed in 0..240 {
        let tokenizer = Tokenizer::ALL[seed % 2];
        let renderer = Renderer::ALL[seed % 3];
        let document = random_snapshot(&mut Dice(seed as u64), renderer);
        let snapshot = Snapshot::read(&document).unwrap();
        let mut items = admission::admit(&Rules::default(), &snapshot).items;
        items[0].surfaced_in = Some("a group");
        let layout = Layout::new(&snapshot, &items, tokenizer, renderer);

        let fit = fit(&layout);
        let recount = Recount { layout: &layout, forms: vec![Form::Whole; items.len()] };
        assert_eq!(fit, fit_with(&layout, recount), "seed {seed}");

        compressing += u32::from(fit.forms.iter().any(|form| matches!(form, Form::Variant(_))));
        omitting += u32::from(!fit.omitted.is_empty());
        floored += u32::from(!snapshot.budget.fits(layout.draft(&fit.forms).input_tokens));
    }
    assert!(
        compressing > 20 && omitting > 20 && floored > 20,
        "{compressing} {omitting} {floored}"
    );
}
