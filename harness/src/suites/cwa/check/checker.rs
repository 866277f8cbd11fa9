use std::collections::HashSet;

use ra_bench_schemas::cwa::Instant;

use super::assembly;
use super::batch::{self, Given, PRODUCER_KINDS};
use super::kinds::{self, BATCH, LOCK, PROFILE, ROUTE, SNAPSHOT};
use super::registry::{self, Registry};
use crate::model::SavedDocument;
use crate::model::checker::{Checker, Kind, Set, Setting, Settings, Sheet};

const SETTINGS: &[Setting] = &[
    Setting {
        name: "kind",
        value: Some("KIND"),
        help: "CWA: the kind of a batch's producer",
        kinds: &[BATCH],
    },
    Setting {
        name: "producer",
        value: Some("ID"),
        help: "CWA: a batch's producer, as the route policy lists it",
        kinds: &[BATCH],
    },
    Setting {
        name: "at",
        value: Some("TIME"),
        help: "The assembly time that a CWA batch was for, or the time to judge a prompt's dates by",
        kinds: &[BATCH],
    },
    Setting {
        name: "deploy",
        value: None,
        help: "CWA: require profiles to be fit to deploy",
        kinds: &[PROFILE, SNAPSHOT],
    },
];

#[derive(Default)]
pub struct CwaChecker {
    given: Given,
    deploy: bool,
    /// The route policies that a batch was checked by, which need no lock to be of use.
    consulted: HashSet<String>,
}

impl Checker for CwaChecker {
    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn configure(&mut self, given: &Settings) -> Result<(), String> {
        let kind = given.get("kind").cloned();
        if let Some(kind) = kind.as_deref().filter(|kind| !PRODUCER_KINDS.contains(kind)) {
            return Err(format!("--kind is `{kind}`; the kinds are {}", PRODUCER_KINDS.join(", ")));
        }
        let time = given.get("at").map(|text| {
            Instant::parse(text)
                .ok_or_else(|| format!("--at is `{text}`; write it like 2030-01-31T09:00:00Z"))
        });
        self.given = Given { kind, id: given.get("producer").cloned(), time: time.transpose()? };
        self.deploy = given.contains_key("deploy");
        Ok(())
    }

    fn recognise(&self, document: &SavedDocument) -> Option<Kind> {
        kinds::recognise(document)
    }

    fn check(&mut self, set: &Set, sheet: &mut Sheet) {
        assembly::check(set, sheet);

        let routes = set.context(ROUTE);
        for entry in set.of(BATCH) {
            batch::check(entry.document.value(), &self.given, &routes, sheet.on(entry));
            self.consulted.extend(routes.iter().map(|route| route.document.name()));
        }

        let registry = Registry { locks: set.context(LOCK), routes, deploy: self.deploy };
        for entry in set.of(SNAPSHOT) {
            registry.check_snapshot(entry.document.value(), sheet.on(entry));
        }
        for entry in set.of(PROFILE) {
            registry.check_profile(entry.document.value(), sheet.on(entry));
        }
        for entry in set.of(ROUTE) {
            let needs_lock = !self.consulted.contains(&entry.document.name());
            registry.check_route(entry.document.value(), needs_lock, sheet.on(entry));
        }
        for entry in set.of(LOCK) {
            registry::check_lock(entry.document.value(), sheet.on(entry));
        }
    }
}
