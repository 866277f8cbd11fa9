//! A Trust Passage Record against its digest, and against the artifacts that it sums up.

use std::collections::{BTreeMap, HashMap, HashSet};

use ra_bench_schemas::digest::canonical_digest;
use ra_bench_schemas::protocol::ra::ArtifactKind::{
    self, R0, R1, R2, R3, R4, R5, R6, TrustPassage,
};
use ra_bench_schemas::protocol::ra::Outcome::Escalate;
use serde_json::Value;

use super::artifact::{Artifact, ArtifactFindings, items, quoted};
use super::set::{DocumentSet, Source};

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

pub fn check(documents: &DocumentSet, findings: &mut ArtifactFindings) {
    let mut histories: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for record in documents.all(TrustPassage) {
        check_digest(record, findings);
        let named: Vec<_> = REFERENCES
            .into_iter()
            .filter_map(|reference| {
                Some((reference.0, documents.follow(record, reference, RULE, findings)?))
            })
            .collect();
        let decision = named.iter().map(|(_, one)| *one).find(|one| one.is(R4));
        // Whether a child mandate continues its parent's passage is left open.
        if decision.is_none_or(|decision| !decision.is_child()) {
            check_one_passage(documents, record, &named, findings);
        }
        if let Some(decision) = decision {
            check_decision(record, decision, findings);
            histories.entry(decision.correlation()).or_default().push((record, decision));
        }
    }
    if let Some(record) =
        documents.all(TrustPassage).last().filter(|_| documents.source == Source::Inspection)
    {
        check_references(documents, record, findings);
    }
    histories.values().for_each(|history| check_current(documents, history, findings));

    let is_owed = documents.source == Source::Inspection && documents.all(R0).next().is_some();
    if let Some(decision) =
        documents.all(R4).last().filter(|_| is_owed && documents.all(TrustPassage).next().is_none())
    {
        findings.unchecked(decision, RULE, "", "its passage has no Trust Passage, or none yet");
    }
}

/// An inspection is whole, so what its record names has to be in it. It may leave out R0 to R4.
fn check_references<'a>(
    documents: &DocumentSet<'a>,
    record: &Artifact<'a>,
    findings: &mut ArtifactFindings,
) {
    for (field, kind) in REFERENCES {
        let (named, is_of_execution) = (&record.value[field], matches!(kind, R5 | R6));
        let is_due =
            if is_of_execution { !named.is_null() } else { documents.all(kind).next().is_some() };
        if is_due && documents.named(record, field).is_none() {
            let what = format!("{named} is not an {kind} of this passage");
            findings.add(record, RULE, &format!("/{field}"), what);
        }
    }
}

fn check_digest(record: &Artifact, findings: &mut ArtifactFindings) {
    const READING: &str = "RA-10.canonical-digest";
    let integrity = &record.value["integrity"];
    let (Some(algorithm), true) =
        (integrity["digest_alg"].as_str(), integrity["digest"].is_string())
    else {
        return;
    };
    if !algorithm.replace('-', "").eq_ignore_ascii_case("sha256") {
        let why = format!("ra-bench computes sha-256, not {}", quoted(algorithm));
        findings.unchecked(record, READING, "/integrity/digest_alg", why);
    } else if let Err(mismatch) = has_canonical_digest(record.value) {
        let why = format!(
            "the record was altered, or is not digested in RFC 8785 form without `integrity`, which \
             the text leaves open: {mismatch}"
        );
        findings.unchecked(record, READING, "/integrity/digest", why);
    }
}

fn check_one_passage<'a>(
    documents: &DocumentSet<'a>,
    record: &Artifact<'a>,
    named: &[(&str, &Artifact<'a>)],
    findings: &mut ArtifactFindings,
) {
    // The text does not say that the passage_id is the correlation_id.
    let own =
        record.value["passage_id"].as_str().filter(|id| documents.passage_named(id).is_some());
    let Some(own) = own.or_else(|| named.iter().find_map(|(_, one)| one.correlation())) else {
        return;
    };
    for (field, artifact) in named {
        if artifact.correlation().is_some_and(|other| other != own) {
            let what = format!("{artifact} is not of the passage {}", quoted(own));
            findings.add(record, RULE, &format!("/{field}"), what);
        }
    }
}

fn check_decision(record: &Artifact, decision: &Artifact, findings: &mut ArtifactFindings) {
    if record.outcome.zip(decision.outcome).is_some_and(|(own, decided)| own != decided) {
        findings.add(record, RULE, "/outcome", format!("its decision is {decision}"));
    }
    let listed: HashSet<_> =
        items(&record.value["policy_versions"]).iter().filter_map(Value::as_str).collect();
    let mut applied = items(&decision.value["policy_versions"]).iter().filter_map(Value::as_str);
    if let Some(policy) = applied.find(|policy| !listed.contains(policy)) {
        let what = format!("they lack {}, which {decision} applied", quoted(policy));
        findings.add(record, RULE, "/policy_versions", what);
    }
    let known = ["/authority", "/authority/authority_id", "/human_gate/approver_ref", "/meta/id"];
    let authority = &record.value["authority_ref"];
    if authority.is_string() && known.iter().all(|at| decision.value.pointer(at) != Some(authority))
    {
        let why = format!("it is neither the authority nor the approver of {decision}");
        findings.unchecked(record, RULE, "/authority_ref", why);
    }
}

/// Earlier records of a passage may be kept, but one has to cover how it ended.
fn check_current<'a>(
    documents: &DocumentSet<'a>,
    history: &[(&Artifact<'a>, &Artifact<'a>)],
    findings: &mut ArtifactFindings,
) {
    let Some(&(last, decision)) = history.last() else { return };
    let passage = documents.passage(decision);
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
            let is_proven = documents.source == Source::Inspection;
            let what = format!("the record does not cover {omitted}");
            findings.suspect(is_proven, last, RULE, at, what);
        }
    }
}

pub const REFERENCES: [(&str, ArtifactKind); 7] = [
    ("request_ref", R0),
    ("need_ref", R1),
    ("capability_ref", R2),
    ("strategy_ref", R3),
    ("decision_ref", R4),
    ("binding_ref", R5),
    ("evidence_ref", R6),
];

/// Our reading, since the text does not say what the digest covers.
pub fn has_canonical_digest(record: &Value) -> Result<(), String> {
    let mut record = record.clone();
    let integrity =
        record.as_object_mut().and_then(|fields| fields.remove("integrity")).unwrap_or_default();
    let (stated, computed) = (&integrity["digest"], canonical_digest(&record));
    let hex = stated.as_str().map(|digest| digest.rsplit(':').next().unwrap_or(digest));
    match hex.is_some_and(|hex| hex.eq_ignore_ascii_case(&computed)) {
        true => Ok(()),
        false => {
            Err(format!("the digest is {stated}, and the record's is {}", Value::from(computed)))
        }
    }
}
