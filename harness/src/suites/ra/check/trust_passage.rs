//! A Trust Passage Record against its digest, and against the artifacts that it sums up.

use std::collections::{BTreeMap, HashMap, HashSet};

use ra_bench_schemas::protocol::ra::ArtifactKind::{R0, R4, R5, R6, TrustPassage};
use ra_bench_schemas::protocol::ra::Outcome::Escalate;
use serde_json::Value;

use super::artifact::{Artifact, quoted};
use super::dossier::{Dossier, Source};
use super::remarks::Remarks;
use crate::suites::ra::artifacts::{REFERENCES, has_canonical_digest, items};

const RULE: &str = "RA-10.trust-passage";

/// An artifact that does not say what it is, is what a record names it as.
pub fn tell_kinds(artifacts: &mut [Artifact]) {
    let records = artifacts.iter().filter(|one| one.is(TrustPassage)).map(|record| record.value);
    let named = records.flat_map(|record| {
        REFERENCES.into_iter().filter_map(|(field, kind)| Some((record[field].as_str()?, kind)))
    });
    let kinds: HashMap<_, _> = named.collect();
    for artifact in artifacts.iter_mut().filter(|one| one.kind.is_none()) {
        artifact.kind = artifact.id().and_then(|id| kinds.get(id).copied());
    }
}

pub fn check(dossier: &Dossier, remarks: &mut Remarks) {
    let mut histories: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for record in dossier.all(TrustPassage) {
        check_digest(record, remarks);
        let named: Vec<_> = REFERENCES
            .into_iter()
            .filter_map(|reference| {
                Some((reference.0, dossier.follow(record, reference, RULE, remarks)?))
            })
            .collect();
        let decision = named.iter().map(|(_, one)| *one).find(|one| one.is(R4));
        // Whether a child mandate continues its parent's passage is left open.
        if decision.is_none_or(|decision| !decision.is_child()) {
            check_one_passage(dossier, record, &named, remarks);
        }
        if let Some(decision) = decision {
            check_decision(record, decision, remarks);
            histories.entry(decision.correlation()).or_default().push((record, decision));
        }
    }
    histories.values().for_each(|history| check_current(dossier, history, remarks));

    let is_owed = dossier.source == Source::Inspection && dossier.all(R0).next().is_some();
    if let Some(decision) =
        dossier.all(R4).last().filter(|_| is_owed && dossier.all(TrustPassage).next().is_none())
    {
        remarks.unchecked(decision, RULE, "", "its passage has no Trust Passage, or none yet");
    }
}

fn check_digest(record: &Artifact, remarks: &mut Remarks) {
    const READING: &str = "RA-10.canonical-digest";
    let integrity = &record.value["integrity"];
    let (Some(algorithm), true) =
        (integrity["digest_alg"].as_str(), integrity["digest"].is_string())
    else {
        return;
    };
    if !algorithm.replace('-', "").eq_ignore_ascii_case("sha256") {
        let why = format!("ra-bench computes sha-256, not {}", quoted(algorithm));
        remarks.unchecked(record, READING, "/integrity/digest_alg", why);
    } else if let Err(mismatch) = has_canonical_digest(record.value) {
        let why = format!(
            "the record was altered, or is not digested in RFC 8785 form without `integrity`, which \
             the text leaves open: {mismatch}"
        );
        remarks.unchecked(record, READING, "/integrity/digest", why);
    }
}

fn check_one_passage<'a>(
    dossier: &Dossier<'a>,
    record: &Artifact<'a>,
    named: &[(&str, &Artifact<'a>)],
    remarks: &mut Remarks,
) {
    // The text does not say that the passage_id is the correlation_id.
    let own = record.value["passage_id"].as_str().filter(|id| dossier.passage_named(id).is_some());
    let Some(own) = own.or_else(|| named.iter().find_map(|(_, one)| one.correlation())) else {
        return;
    };
    for (field, artifact) in named {
        if artifact.correlation().is_some_and(|other| other != own) {
            let what = format!("{artifact} is not of the passage {}", quoted(own));
            remarks.finding(record, RULE, &format!("/{field}"), what);
        }
    }
}

fn check_decision(record: &Artifact, decision: &Artifact, remarks: &mut Remarks) {
    if record.outcome.zip(decision.outcome).is_some_and(|(own, decided)| own != decided) {
        remarks.finding(record, RULE, "/outcome", format!("its decision is {decision}"));
    }
    let listed: HashSet<_> =
        items(&record.value["policy_versions"]).iter().filter_map(Value::as_str).collect();
    let mut applied = items(&decision.value["policy_versions"]).iter().filter_map(Value::as_str);
    if let Some(policy) = applied.find(|policy| !listed.contains(policy)) {
        let what = format!("they lack {}, which {decision} applied", quoted(policy));
        remarks.finding(record, RULE, "/policy_versions", what);
    }
    let known = ["/authority", "/authority/authority_id", "/human_gate/approver_ref", "/meta/id"];
    let authority = &record.value["authority_ref"];
    if authority.is_string() && known.iter().all(|at| decision.value.pointer(at) != Some(authority))
    {
        let why = format!("it is neither the authority nor the approver of {decision}");
        remarks.unchecked(record, RULE, "/authority_ref", why);
    }
}

/// Earlier records of a passage may be kept, but one has to cover how it ended.
fn check_current<'a>(
    dossier: &Dossier<'a>,
    history: &[(&Artifact<'a>, &Artifact<'a>)],
    remarks: &mut Remarks,
) {
    let Some(&(last, decision)) = history.last() else { return };
    let passage = dossier.passage(decision);
    let never_names = |field: &str| history.iter().all(|(record, _)| record.value[field].is_null());
    let stops_at_gate = history.iter().all(|(_, decision)| decision.decides(Escalate));
    let settled = passage.decisions.last().filter(|latest| !latest.decides(Escalate));
    for (at, omitted) in [
        ("/decision_ref", settled.filter(|_| stops_at_gate)),
        ("/binding_ref", passage.all(R5).last().filter(|_| never_names("binding_ref"))),
        ("/evidence_ref", passage.all(R6).last().filter(|_| never_names("evidence_ref"))),
    ] {
        if let Some(omitted) = omitted {
            // A file may have been saved before the passage went on.
            let is_proven = dossier.source == Source::Inspection;
            let what = format!("the record does not cover {omitted}");
            remarks.suspect(is_proven, last, RULE, at, what);
        }
    }
}
