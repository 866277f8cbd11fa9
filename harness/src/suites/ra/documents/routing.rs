//! A binding against its mandate: the resource, and the security context.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::artifact::{Artifact, ArtifactFindings, DIGESTS, Key, items, quoted};
use super::bounds::Bounds;

const ADMISSIBLE: &str = "RA-9.admissible";
const RECORD: &str = "RA-9.resource-record";

/// Checks bindings, and remembers each mandate's first.
#[derive(Default)]
pub struct Router<'a> {
    /// By mandate.
    first_bindings: HashMap<Key, &'a Artifact<'a>>,
}

impl<'a> Router<'a> {
    pub fn check(
        &mut self,
        binding: &'a Artifact<'a>,
        mandate: &Artifact,
        bounds: &Bounds,
        findings: &mut ArtifactFindings,
    ) {
        check_resource(binding, mandate, bounds, findings);
        let first = *self.first_bindings.entry(mandate.key()).or_insert(binding);
        for digest in DIGESTS {
            let own = &binding.value["security_context"][digest];
            let differs = |other: &Artifact| {
                let stated = &other.value["security_context"][digest];
                !own.is_null() && !stated.is_null() && stated != own
            };
            let at = format!("/security_context/{digest}");
            if differs(mandate) {
                findings.add(binding, "RA-9.1.context", &at, format!("{mandate} has another"));
            } else if differs(first) {
                let why = format!(
                    "{first} has another under the same mandate, so the context may have diverged"
                );
                findings.unchecked(binding, "RA-9.1.revalidate", &at, why);
            }
        }
    }
}

pub fn resource_id<'a>(binding: &Artifact<'a>) -> Option<&'a str> {
    let resource = &binding.value["resource"];
    resource["id"].as_str().or(resource.as_str())
}

pub fn admits(bounds: &Bounds, id: &str) -> bool {
    bounds.resources.iter().chain(&bounds.admissible).all(|listed| listed.has(id))
}

fn check_resource(
    binding: &Artifact,
    mandate: &Artifact,
    bounds: &Bounds,
    findings: &mut ArtifactFindings,
) {
    let resource = &binding.value["resource"];
    if resource.is_null() {
        let why = "it has no `resource` to hold to the mandate";
        return findings.unchecked(binding, RECORD, "", why);
    }
    if [&bounds.resources, &bounds.classes, &bounds.jurisdictions].iter().all(|one| one.is_none()) {
        let why = format!("{mandate} states no admissible resources, classes or jurisdictions");
        findings.unchecked(binding, ADMISSIBLE, "/resource", why);
    }
    let status = &resource["admissibility_status"];
    if *status == false || ["inadmissible", "not_admissible"].iter().any(|word| status == word) {
        let what = "the router itself found this resource not admissible";
        findings.add(binding, ADMISSIBLE, "/resource/admissibility_status", what);
    }

    let id = resource_id(binding);
    let is_listed = bounds.resources.is_some() && id.is_some_and(|id| admits(bounds, id));
    for (field, stated, allowed) in [
        ("id", id, &bounds.resources),
        ("class", resource["class"].as_str(), &bounds.classes),
        ("jurisdiction", resource["jurisdiction"].as_str(), &bounds.jurisdictions),
    ] {
        let Some(allowed) = allowed else { continue };
        let at = format!("/resource/{field}");
        match stated {
            Some(name) if !allowed.has(name) || (field == "id" && !is_listed) => {
                let what = format!("{mandate} does not admit {}", quoted(name));
                findings.add(binding, ADMISSIBLE, &at, what);
            }
            None if !is_listed => {
                let why = format!("it is not stated, and {mandate} restricts it");
                findings.unchecked(binding, RECORD, &at, why);
            }
            _ => {}
        }
    }

    // To list a resource by id is to find that it meets the conditions.
    let declared = ["conditions", "declared_capabilities"].map(|field| items(&resource[field]));
    let met: HashSet<_> = declared.into_iter().flatten().filter_map(Value::as_str).collect();
    let conditions = bounds.conditions.as_ref().filter(|_| bounds.resources.is_none());
    if let Some(name) = conditions.and_then(|all| all.iter().find(|name| !met.contains(name))) {
        let why = format!("its `conditions` do not show that it meets {}", quoted(name));
        findings.unchecked(binding, ADMISSIBLE, "/resource", why);
    }
}
