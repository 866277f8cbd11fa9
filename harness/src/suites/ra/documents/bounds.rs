//! The bounds that an artifact states, and how one set of them departs from another.
//!
//! Unlike the ledger's scopes, these keep their places in the file, and look names up in sets.

use std::collections::HashSet;
use std::rc::Rc;

use ra_bench_schemas::instant::Instant;
use serde_json::{Number, Value};

use super::artifact::quoted;

/// Names are compared exactly, and an empty list allows nothing.
#[derive(Clone)]
pub struct Names<'a> {
    /// The list's place in a mandate.
    pub at: &'static str,
    listed: Rc<[&'a str]>,
    set: Rc<HashSet<&'a str>>,
}

impl<'a> Names<'a> {
    fn of(list: &'a Value, at: &'static str) -> Option<Self> {
        let listed: Rc<[_]> = list.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?;
        Some(Self { at, set: Rc::new(listed.iter().copied().collect()), listed })
    }

    pub fn has(&self, name: &str) -> bool {
        self.set.contains(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        self.listed.iter().copied()
    }
}

/// All that a mandate, a ceiling or a decision packet limits.
#[derive(Clone, Default)]
pub struct Bounds<'a> {
    pub actions: Option<Names<'a>>,
    pub objects: Option<Names<'a>>,
    pub cost: Option<&'a Number>,
    pub count: Option<&'a Number>,
    pub start: Option<Instant<'a>>,
    pub expiry: Option<Instant<'a>>,
    /// Section 8.1 speaks of `resources` and `admissible_resources`. Each stands in for the other.
    pub resources: Option<Names<'a>>,
    pub admissible: Option<Names<'a>>,
    pub classes: Option<Names<'a>>,
    pub jurisdictions: Option<Names<'a>>,
    pub conditions: Option<Names<'a>>,
}

/// One way in which a mandate is not plainly within a limit.
pub struct Gap {
    pub at: String,
    /// Otherwise the mandate leaves the bound out, and may mean to inherit it.
    pub is_wider: bool,
    pub what: String,
}

const RESOURCES: &str = "/scope/resources";
const ADMISSIBLE: &str = "/admissible_resources";
const CLASSES: &str = "/admissibility/allowed_resource_classes";
const JURISDICTIONS: &str = "/admissibility/jurisdictions";
const CONDITIONS: &str = "/admissibility/conditions";
const STARTS: [&str; 2] = ["/not_before", "/scope/not_before"];

impl<'a> Bounds<'a> {
    /// From a mandate's scope, a ceiling, or what an approver was shown.
    pub fn of_scope(scope: &'a Value) -> Self {
        let resources = Names::of(&scope["resources"], RESOURCES);
        Self {
            actions: Names::of(&scope["actions"], "/scope/actions"),
            objects: Names::of(&scope["objects"], "/scope/objects"),
            cost: scope["max_cost"].as_number(),
            count: scope["max_side_effects"].as_number(),
            expiry: Instant::of(&scope["expiry"]),
            admissible: resources.clone(),
            resources,
            ..Self::default()
        }
    }

    pub fn of_mandate(mandate: &'a Value) -> Self {
        let names = |at| Names::of(mandate.pointer(at)?, at);
        let (scope, admissible) = (Self::of_scope(&mandate["scope"]), names(ADMISSIBLE));
        Self {
            start: STARTS.iter().filter_map(|at| Instant::of(mandate.pointer(at)?)).max(),
            expiry: Instant::of(&mandate["expiry"]),
            resources: scope.resources.clone().or(admissible.clone()),
            admissible: admissible.or(scope.resources.clone()),
            classes: names(CLASSES),
            jurisdictions: names(JURISDICTIONS),
            conditions: names(CONDITIONS),
            ..scope
        }
    }

    /// The places of bounds that are there and cannot be read, where the schema may not mind.
    pub fn unreadable(mandate: &Value) -> impl Iterator<Item = &'static str> {
        let stated = move |at| mandate.pointer(at).filter(|value| !value.is_null());
        let lists = [RESOURCES, ADMISSIBLE, CLASSES, JURISDICTIONS, CONDITIONS].into_iter();
        let times = STARTS.into_iter().chain(["/expiry"]);
        lists.filter(move |at| stated(*at).is_some_and(|list| Names::of(list, at).is_none())).chain(
            times.filter(move |at| stated(*at).is_some_and(|time| Instant::of(time).is_none())),
        )
    }

    /// A child is never unbounded where its parent is not.
    pub fn inheriting(self, parent: &Self) -> Self {
        let parent = parent.clone();
        Self {
            actions: self.actions.or(parent.actions),
            objects: self.objects.or(parent.objects),
            cost: self.cost.or(parent.cost),
            count: self.count.or(parent.count),
            start: self.start,
            expiry: self.expiry.or(parent.expiry),
            resources: self.resources.or(parent.admissible.clone()),
            admissible: self.admissible.or(parent.admissible),
            classes: self.classes.or(parent.classes),
            jurisdictions: self.jurisdictions.or(parent.jurisdictions),
            conditions: self.conditions.or(parent.conditions),
        }
    }

    /// On RA's six dimensions. `whose` names the limit. A missing action list, object list or
    /// expiry is the schema's to report.
    pub fn gaps(&self, limit: &Self, whose: &str) -> Vec<Gap> {
        let omitted = |at: &str, name: &str| Gap {
            at: at.into(),
            is_wider: false,
            what: format!(
                "{whose} bounds {name} and this mandate does not, so it may be unbounded"
            ),
        };
        let mut gaps = extras("action", &self.actions, &limit.actions, whose);
        gaps.extend(extras("object", &self.objects, &limit.objects, whose));
        for (name, own, most) in
            [("max_cost", self.cost, limit.cost), ("max_side_effects", self.count, limit.count)]
        {
            let at = format!("/scope/{name}");
            match (own, most) {
                (Some(own), Some(most)) if exceeds(own, most) => {
                    let what = format!("{own} is more than the {most} of {whose}");
                    gaps.push(Gap { at, is_wider: true, what });
                }
                (None, Some(_)) => gaps.push(omitted(&at, name)),
                _ => {}
            }
        }
        if let Some((own, last)) = self.expiry.zip(limit.expiry).filter(|(own, last)| own > last) {
            let what = format!("{own} is later than the {last} of {whose}");
            gaps.push(Gap { at: "/expiry".into(), is_wider: true, what });
        }
        gaps.extend(extras("resource", &self.resources, &limit.admissible, whose));
        match (&self.resources, &self.admissible) {
            (Some(used), Some(admissible)) if used.at != admissible.at => {
                gaps.extend(extras("resource", &self.admissible, &limit.admissible, whose));
            }
            (None, _) if limit.admissible.is_some() => gaps.push(omitted(RESOURCES, "resources")),
            _ => {}
        }
        gaps
    }

    /// On the admissible space as classes, jurisdictions and conditions describe it.
    pub fn admissibility_gaps(&self, limit: &Self, whose: &str) -> Vec<Gap> {
        let mut gaps = extras("class", &self.classes, &limit.classes, whose);
        gaps.extend(extras("jurisdiction", &self.jurisdictions, &limit.jurisdictions, whose));
        if let Some((own, demanded)) = self.conditions.as_ref().zip(limit.conditions.as_ref()) {
            gaps.extend(demanded.iter().find(|name| !own.has(name)).map(|name| Gap {
                at: CONDITIONS.into(),
                is_wider: true,
                what: format!("the condition {} of {whose} is dropped", quoted(name)),
            }));
        }
        for (at, own, limit) in [
            (CLASSES, &self.classes, &limit.classes),
            (JURISDICTIONS, &self.jurisdictions, &limit.jurisdictions),
            (CONDITIONS, &self.conditions, &limit.conditions),
        ] {
            if own.is_none() && limit.is_some() {
                let what =
                    format!("{whose} states this and the child does not, so it may admit more");
                gaps.push(Gap { at: at.into(), is_wider: false, what });
            }
        }
        gaps
    }
}

fn extras(noun: &str, own: &Option<Names>, allowed: &Option<Names>, whose: &str) -> Vec<Gap> {
    let (Some(own), Some(allowed)) = (own, allowed) else { return Vec::new() };
    let extra = own.iter().enumerate().filter(|(_, name)| !allowed.has(name));
    let gap = |(index, name)| Gap {
        at: format!("{}/{index}", own.at),
        is_wider: true,
        what: format!("{whose} does not allow the {noun} {}", quoted(name)),
    };
    extra.map(gap).collect()
}

/// Exact for integers that a double cannot tell apart.
pub fn exceeds(amount: &Number, limit: &Number) -> bool {
    match amount.as_i128().zip(limit.as_i128()) {
        Some((amount, limit)) => amount > limit,
        None => amount.as_f64() > limit.as_f64(),
    }
}
