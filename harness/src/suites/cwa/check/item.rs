//! What a producer must not emit. An item that an assembler would merely leave out, for its
//! score, age or scope, is no fault of the producer's.

use std::collections::HashSet;

use ra_bench_schemas::cwa::{Instant, Slot};
use serde_json::Value;

use super::shape::shown;
use crate::model::checker::DocumentFindings;
use crate::suites::cwa::case::list;

const AUTHORITIES: &[&str] =
    &["governing", "user", "state", "reference_only", "observation", "generated", "untrusted"];
/// From the least protection to the most.
const TIERS: &[&str] = &["droppable", "compressible", "protected"];
/// What is known of a batch's producer and of the call.
pub struct Sender<'a> {
    pub kind: Option<&'a str>,
    pub route: Option<&'a Value>,
    /// The route's entry for the producer.
    pub listing: Option<&'a Value>,
    pub time: Option<&'a Instant>,
}

pub fn check(fields: &Value, at: &str, sender: &Sender, findings: &mut DocumentFindings) {
    let Some(slot) = fields["slot"].as_str().and_then(Slot::from_name) else { return };
    let mut item = Item { fields, slot, at, sender, findings };
    item.slot_suits_sender();
    item.authority();
    item.marking();
    item.score();
    item.lifetime();
    item.variant_ids();
    item.tier();
}

struct Item<'a, 'p> {
    fields: &'a Value,
    slot: Slot,
    at: &'a str,
    sender: &'a Sender<'a>,
    findings: &'p mut DocumentFindings,
}

impl<'a> Item<'a, '_> {
    fn slot_suits_sender(&mut self) {
        let (slot, name) = (self.slot, self.slot.name());
        let Some(kind) = self.sender.kind else { return };
        let is_unlisted = |listing: &Value| !list(&listing["slots"]).contains(&name.into());
        let rule = match kind {
            "memory" if slot != Slot::Memory => "R-14",
            "retrieval" if !slot.is_evidence() => "R-13",
            "mcp" if !slot.is_evidence() => "R-15",
            _ if slot.is_state() && kind != "state" => "R-8",
            _ if slot == Slot::Capabilities && kind != "capability_policy" => "R-15",
            _ if self.sender.listing.is_some_and(is_unlisted) => {
                return self.fault(
                    "R-15",
                    "slot",
                    format!("the route does not list {name} for this producer"),
                );
            }
            _ => return,
        };
        self.fault(rule, "slot", format!("a producer of kind {kind} may not emit {name}"));
    }

    fn authority(&mut self) {
        let allowed: &[&str] = match self.slot {
            Slot::UserState | Slot::TaskState => &["state"],
            Slot::Knowledge => &["reference_only"],
            Slot::ToolResults => &["observation", "untrusted"],
            Slot::Memory => &["generated", "untrusted"],
            Slot::History if self.filled("lineage") == "generated" => &["untrusted"],
            Slot::History => &["user", "untrusted"],
            Slot::Query => &["user"],
            Slot::Instructions | Slot::Capabilities | Slot::Examples | Slot::OutputContract => {
                &["governing"]
            }
        };
        let known = self.fields["authority"].as_str().filter(|own| AUTHORITIES.contains(own));
        if let Some(own) = known.filter(|own| !allowed.contains(own)) {
            let what = format!(
                "in {} this item must carry {}, not {own}",
                self.slot.name(),
                allowed.join(" or ")
            );
            self.fault("R-1", "authority", what);
        }
    }

    /// A marker that is left out is filled in rightly, unless the route overrides the default.
    fn marking(&mut self) {
        const KEY: &str = "injection_risk";
        let risk = self.filled(KEY);
        if self.slot.is_governance() {
            if self.fields["trust"] != "verified" {
                self.fault("R-10", "trust", "governance must be verified");
            }
            if risk == "untrusted_content" {
                self.fault("R-10", KEY, "untrusted content may not enter governance");
            }
        } else if !self.slot.is_state() && risk == "none" {
            match (self.sender.kind, self.sender.listing) {
                (Some("mcp"), Some(listing)) if listing["verified"] == true => {}
                (Some("mcp"), Some(_)) => {
                    self.fault(
                        "R-15",
                        KEY,
                        "it is unmarked, and the route does not verify this server",
                    );
                }
                (Some("mcp") | None, _) if self.slot.is_evidence() => {
                    self.unchecked("R-10", KEY, "only an MCP server that the route verifies may leave this unmarked; give the route policy");
                }
                _ => self.fault(
                    "R-10",
                    KEY,
                    format!("{} must be marked untrusted_content", self.slot.name()),
                ),
            }
        }
    }

    fn score(&mut self) {
        let is_retrieved = self.sender.kind == Some("retrieval") && self.slot.is_evidence();
        if (is_retrieved || self.slot == Slot::Knowledge) && self.fields.get("relevance").is_none()
        {
            self.fault("R-13", "relevance", "`relevance`, the rerank score, is missing");
        }
    }

    fn lifetime(&mut self) {
        if self.slot != Slot::Memory {
            return;
        }
        if self.fields.get("expires").is_none() {
            self.fault("R-9", "expires", "`expires` is missing, and memory must have it");
        }
        let prefix = self.route()["slots"][self.slot.name()]["source_prefix"].as_str();
        if let (Some(prefix), Some(source)) = (prefix, self.fields["source"].as_str())
            && !source.starts_with(prefix)
        {
            self.fault(
                "R-9",
                "source",
                format!("on this route the source turn starts with `{prefix}`"),
            );
        }
        if self.sender.kind != Some("memory") {
            return;
        }
        const REPORT: &str = "belongs in `excluded`, not among the candidates";
        if self.fields.get("revoked_by").is_some() {
            self.fault("R-14", "revoked_by", format!("a revoked entry {REPORT}"));
        }
        match (self.fields["expires"].as_str().and_then(Instant::parse), self.sender.time) {
            (Some(expires), Some(time)) if expires <= *time => {
                self.fault("R-14", "expires", format!("an expired entry {REPORT}"));
            }
            (Some(_), None) => {
                self.unchecked("R-14", "expires", "whether it had expired; give --at")
            }
            _ => {}
        }
    }

    fn variant_ids(&mut self) {
        let mut seen: HashSet<_> = self.fields["id"].as_str().into_iter().collect();
        for (index, variant) in list(&self.fields["variants"]).iter().enumerate() {
            if variant["id"].as_str().is_some_and(|id| !seen.insert(id)) {
                let what =
                    format!("the item or another variant has the id {}", shown(&variant["id"]));
                self.fault("R-18", &format!("variants/{index}/id"), what);
            }
        }
    }

    fn tier(&mut self) {
        let rank = |tier: &Value| TIERS.iter().position(|known| tier == known);
        let Some(own) = rank(&self.fields["tier"]) else { return };
        let default = rank(&Value::from(match self.slot {
            Slot::Examples | Slot::UserState => "droppable",
            Slot::Knowledge | Slot::ToolResults | Slot::Memory | Slot::History => "compressible",
            _ => "protected",
        }));
        if default == rank(&"protected".into()) && Some(own) < default {
            self.fault("R-16", "tier", "an item may not lower the tier of a protected slot");
        } else if Some(own) > default.max(rank(&self.route()["tier_upgrades"][self.slot.name()])) {
            match self.sender.route {
                Some(_) => self.fault("R-16", "tier", "the route does not raise this slot so high"),
                None => self.unchecked(
                    "R-16",
                    "tier",
                    "only a route can raise a tier; give the route policy",
                ),
            }
        }
    }

    fn route(&self) -> &'a Value {
        self.sender.route.unwrap_or(&Value::Null)
    }

    /// The item's own value, or else the route's default for it.
    fn filled(&self, key: &str) -> &'a Value {
        self.fields.get(key).unwrap_or(&self.route()["default_overrides"][self.slot.name()][key])
    }

    fn fault(&mut self, rule: &'static str, key: &str, what: impl AsRef<str>) {
        let what = format!("item {}: {}", shown(&self.fields["id"]), what.as_ref());
        self.findings.add(rule, format!("{}/{key}", self.at), what);
    }

    fn unchecked(&mut self, rule: &'static str, key: &str, why: &str) {
        let why = format!("item {}: {why}", shown(&self.fields["id"]));
        self.findings.unchecked(rule, format!("{}/{key}", self.at), why);
    }
}
