//! The first decision, in pipeline order, on which a trace and its replay differ.

use std::collections::HashMap;

use ra_bench_schemas::digest::canonical_json;
use serde_json::Value;

use super::reasons::{self, REFUSALS, REFUSALS_BEFORE_FITTING, REFUSALS_WITHOUT_COUNTING, Stage};
use super::shape::{same, shown};
use crate::model::checker::DocumentFindings;
use crate::suites::cwa::case::list;
use crate::util::text::joined;

/// A saved trace beside the one that the reference gives.
pub struct Comparison<'a> {
    pub seen: &'a Value,
    pub expected: &'a Value,
    /// False when the replay had to use another tokenizer than the snapshot's.
    pub is_exact: bool,
}

struct Divergence {
    rule: &'static str,
    at: String,
    words: String,
}

type Found = Option<Divergence>;

impl Comparison<'_> {
    pub fn report(&self, findings: &mut DocumentFindings) {
        for found in [self.inputs(), self.first_decision()].into_iter().flatten() {
            findings.add(found.rule, found.at, found.words);
        }
    }

    /// What the trace repeats from its snapshot.
    fn inputs(&self) -> Found {
        let repeated = [
            ("/profile", "R-20"),
            ("/budget", "R-16"),
            ("/context/spec", "R-21"),
            ("/context/assembly_time", "R-21"),
            ("/context/route_policy_version", "R-21"),
            ("/context/tokenizer", "R-21"),
            ("/context/renderer", "R-21"),
        ];
        repeated.into_iter().find_map(|(at, rule)| self.field(at, rule, "the inputs")).or_else(
            || {
                let subject = "the snapshot's digest, so the trace may be of another snapshot";
                self.field("/context/snapshot_digest", "R-22", subject).filter(|_| self.is_exact)
            },
        )
    }

    fn first_decision(&self) -> Found {
        let before_counting = self
            .exclusions(Stage::Admission)
            .or_else(|| self.rows("defaults_filled", "item_id", "R-3", "the defaults filled for"))
            .or_else(|| self.rows("conflicts", "group_id", "R-11", "conflict resolution, group"))
            .or_else(|| self.exclusions(Stage::Diversity))
            .or_else(|| self.refusal(REFUSALS_WITHOUT_COUNTING));
        if !self.is_exact {
            return before_counting;
        }
        before_counting
            .or_else(|| self.refusal(REFUSALS_BEFORE_FITTING))
            .or_else(|| self.exclusions(Stage::Fitting))
            .or_else(|| self.refusal(REFUSALS.len()))
            .or_else(|| self.field("/refused", "R-17", "the refusal"))
            .or_else(|| self.recovery())
            .or_else(|| self.rows("compressed", "item_id", "R-18", "fitting, the variant of"))
            .or_else(|| self.rows("included", "item_id", "R-21", "rendering, item"))
            .or_else(|| self.rows("excluded", "item_id", "R-21", "the exclusion of"))
            .or_else(|| self.field("/result/input_tokens", "R-16", "the payload's count"))
            .or_else(|| self.field("/result/hash", "R-21", "the payload's hash"))
            .or_else(|| self.field("/result", "R-17", "the result"))
    }

    /// The earliest exclusion, no later than `last`, that only one of the two has.
    fn exclusions(&self, last: Stage) -> Found {
        let origin = |row: &Value| match row["stage"].as_str() {
            Some("producer") => (Stage::Producer, "R-9"),
            _ => reasons::exclusion(&row["reason"]).unwrap_or((Stage::Admission, "R-21")),
        };
        let (seen, expected) = (list(&self.seen["excluded"]), list(&self.expected["excluded"]));
        let (missing, extra) = (unmatched(expected, seen), unmatched(seen, expected));
        let (_, row) = missing.iter().chain(&extra).min_by_key(|(_, row)| origin(row).0)?;
        let (id, (stage, rule)) = (&row["item_id"], origin(row));
        if stage > last {
            return None;
        }
        let included = list(&self.seen["included"]).iter().position(|row| row["item_id"] == *id);
        let own = extra.iter().find(|(_, row)| row["item_id"] == *id);
        let at = match (own, included) {
            (Some((index, _)), _) => format!("/excluded/{index}"),
            (None, Some(index)) => format!("/included/{index}"),
            (None, None) => "/excluded".into(),
        };
        // The right code with a wrong slot is a fault of the record, not of the decision.
        let only_slot = own.is_some_and(|(_, own)| {
            own["reason"] == row["reason"] && own.get("slot") != row.get("slot")
        });
        let subject = format!("{}, item {}", stage.name(), shown(id));
        let rule = if only_slot { "R-22" } else { rule };
        Some(contrast(rule, at, &subject, [self.seen, self.expected].map(|one| fate(one, id))))
    }

    /// A difference over one of the first `checked` refusals.
    fn refusal(&self, checked: usize) -> Found {
        let reasons = [self.seen, self.expected].map(|trace| &trace["refused"]["reason"]);
        let (_, rule) =
            REFUSALS[..checked].iter().find(|(code, _)| reasons.iter().any(|r| r == code))?;
        let words = reasons.map(|reason| match reason.as_str() {
            Some(code) => format!("a refusal with {code}"),
            None => "no refusal".into(),
        });
        (reasons[0] != reasons[1]).then(|| contrast(rule, "/refused".into(), "the outcome", words))
    }

    fn recovery(&self) -> Found {
        let is_conflict = self.expected["refused"]["reason"] == "conflict_unresolved";
        self.field("/recovery/action", if is_conflict { "R-11" } else { "R-12" }, "the recovery")
    }

    /// A row that only one of the two has, or else the first that is out of order.
    fn rows(&self, name: &str, key: &str, rule: &'static str, subject: &str) -> Found {
        let (seen, expected) = (list(&self.seen[name]), list(&self.expected[name]));
        let (missing, extra) = (unmatched(expected, seen), unmatched(seen, expected));
        let Some((_, row)) = missing.first().or(extra.first()) else {
            let index = seen.iter().zip(expected).position(|(a, b)| !same(a, b))?;
            let words = [seen, expected].map(|rows| format!("{} here", shown(&rows[index][key])));
            let rule = if expected[index]["slot"] == "interaction.history" && name == "included" {
                "R-7"
            } else {
                "R-21"
            };
            return Some(contrast(
                rule,
                format!("/{name}/{index}"),
                &format!("the order of {name}"),
                words,
            ));
        };
        let subject = format!("{subject} {}", shown(&row[key]));
        let [own, given] =
            [&extra, &missing].map(|rows| rows.iter().find(|(_, r)| r[key] == row[key]));
        let at = own.map_or(format!("/{name}"), |(index, _)| format!("/{name}/{index}"));
        let words = [(own, given), (given, own)].map(|pair| match pair {
            (Some((_, row)), other) => {
                members(row, other.map_or(&Value::Null, |(_, row)| row), key)
            }
            (None, _) => "no such row".into(),
        });
        Some(contrast(rule, at, &subject, words))
    }

    fn field(&self, at: &str, rule: &'static str, subject: &str) -> Found {
        let values =
            [self.seen, self.expected].map(|trace| trace.pointer(at).unwrap_or(&Value::Null));
        let words = values.map(|value| if value.is_null() { "none".into() } else { shown(value) });
        (!same(values[0], values[1])).then(|| contrast(rule, at.into(), subject, words))
    }
}

fn contrast(rule: &'static str, at: String, subject: &str, words: [String; 2]) -> Divergence {
    let [seen, expected] = words;
    let words = format!("{subject}: the trace says {seen}; the contract gives {expected}");
    Divergence { rule, at, words }
}

/// The rows, with their indices, that `others` lacks or has fewer of.
fn unmatched<'a>(rows: &'a [Value], others: &[Value]) -> Vec<(usize, &'a Value)> {
    let mut spare = HashMap::<_, isize>::new();
    for row in others {
        *spare.entry(canonical_json(row)).or_default() += 1;
    }
    let lacks = |(_, row): &(usize, &Value)| {
        let left = spare.entry(canonical_json(row)).or_default();
        *left -= 1;
        *left < 0
    };
    rows.iter().enumerate().filter(lacks).collect()
}

/// The members in which `row` differs from `other`.
fn members(row: &Value, other: &Value, key: &str) -> String {
    let mut names: Vec<_> =
        [row, other].into_iter().filter_map(Value::as_object).flat_map(|all| all.keys()).collect();
    names.sort();
    names.dedup();
    names.retain(|name| *name != key && !same(&row[name], &other[name]));
    let member = |name: &String| match row.get(name) {
        Some(value) => format!("{name} {}", shown(value)),
        None => format!("no {name}"),
    };
    joined(names.into_iter().map(member), ", ")
}

fn fate(trace: &Value, id: &Value) -> String {
    let rows = |name| list(&trace[name]).iter().filter(|row| row["item_id"] == *id);
    let excluded = rows("excluded").map(|row| {
        let by = if row["stage"] == "producer" { " by its producer" } else { "" };
        let details =
            [("duplicate_of", "in favour of"), ("superseded_by", "in favour of"), ("slot", "from")]
                .map(|(key, words)| row.get(key).map(|value| format!(" {words} {}", shown(value))));
        format!("excluded{by} as {}{}", shown(&row["reason"]), joined(details.iter().flatten(), ""))
    });
    let included = rows("included").next().map(|_| match rows("compressed").next() {
        Some(row) => format!("included as the variant {}", shown(&row["variant_id"])),
        None => "included".into(),
    });
    let fates: Vec<_> = excluded.chain(included).collect();
    if fates.is_empty() { "not excluded".into() } else { fates.join(", and ") }
}
