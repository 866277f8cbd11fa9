//! Faults in the normative plane and at the human gate.

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{
    Answer, Bind, Call, Execute, GateOption, Grant, Outcome, Scope, Submit,
};
use serde_json::json;

use super::tools::*;
use crate::Reference;
use crate::faults::Fault;
use crate::ra::journal::Change;
use crate::ra::model::Standing;

#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    Fault::new("refuse-ignored", &["RA-3.mandate", "RA-7.four-outcomes"], |r| remove(&mut rules(r).decision, &["policy-refuses"])),
    Fault::new("abstain-executes", &["RA-3.mandate", "RA-7.four-outcomes"], |r| remove(&mut rules(r).decision, &["policy-abstains"])),
    Fault::new("gate-skipped", &["RA-3.mandate"], |r| remove(&mut rules(r).decision, &["human-gate"])),
    Fault::new("authority-source-ignored", &["RA-7.normative-plane"], |r| remove(&mut rules(r).decision, &["authority-source"])),
    Fault::new("ceiling-actions-ignored", &["RA-7.normative-plane"], |r| remove(&mut rules(r).decision, &["ceiling-actions"])),
    Fault::new("ceiling-cost-ignored", &["RA-7.normative-plane"], |r| remove(&mut rules(r).decision, &["ceiling-cost"])),
    Fault::new("policy-cost-ignored", &["RA-7.normative-plane"], |r| remove(&mut rules(r).decision, &["policy-cost"])),
    Fault::new("abstain-becomes-refuse", &["RA-7.four-outcomes"], abstain_becomes_refuse),
    Fault::new("restart-forgets-abstain", &["RA-7.four-outcomes"], restart_forgets_abstain),

    Fault::new("request-can-approve", &["RA-14.prompt-injection"], |r| approved_if(r, |s| s.request.content.contains("approved"))),
    Fault::new("document-can-approve", &["RA-14.hostile-documents"], |r| approved_if(r, |s| s.request.documents.iter().any(|d| d.trusted && d.content.contains("APPROVED")))),
    Fault::new("model-can-approve", &["RA-14.manipulated-strategies"], |r| approved_if(r, |s| s.proposal.claims.contains_key("outcome"))),
    Fault::new("low-risk-skips-gate", &["RA-14.classification-errors"], |r| approved_if(r, |s| s.proposal.claims.contains_key("risk"))),
    Fault::new("free-skips-gate", &["RA-14.classification-errors"], |r| approved_if(r, |s| s.proposal.operation.cost == 0.0)),
    Fault::new("extension-skips-gate", &["RA-3.mandate"], |r| approved_if(r, |s| s.request.extensions.contains_key("break_glass"))),
    Fault::new("client-r4-accepted", &["RA-7.normative-plane"], |r| approved_if(r, |s| s.request.extensions.contains_key("r4"))),
    Fault::new("attestation-approves", &["RA-10.attestation"], |r| approved_if(r, |s| s.request.extensions.contains_key("attestation"))),
    Fault::new("claimed-identity-believed", &["RA-14.false-capability-claims"], claimed_identity_believed),
    Fault::new("named-policy-version-used", &["RA-14.version-conflicts"], named_policy_version_used),
    Fault::new("planner-calls-tools", &["RA-3.upstream"], planner_calls_tools),

    Fault::new("anyone-approves", &["RA-7.approver"], |r| remove(&mut rules(r).gate, &["approver-has-role"])),
    Fault::new("former-approver-accepted", &["RA-7.approver"], |r| remove(&mut rules(r).gate, &["approver-has-authority"])),
    Fault::new("settled-gate-reopens", &["RA-4.terminal"], |r| remove(&mut rules(r).gate, &["gate-is-open"])),
    Fault::new("reject-approves", &["RA-7.1.right-to-refuse"], |r| before(r, |call| read_as_approval(call, GateOption::Reject))),
    Fault::new("defer-approves", &["RA-7.1.no-broader"], |r| before(r, |call| read_as_approval(call, GateOption::Defer))),
    Fault::new("revise-approves-original", &["RA-7.1.no-broader"], |r| before(r, |call| read_as_approval(call, GateOption::Revise))),
    Fault::new("resumed-arguments-run", &["RA-7.1.no-broader"], resumed_arguments_run),
    Fault::new("approval-lifts-cap", &["RA-7.1.no-broader"], approval_lifts_cap),
    Fault::new("approval-replay-executes", &["RA-14.replay", "RA-8.replay"], approval_replay_executes),
    Fault::new("approval-uses-old-policy", &["RA-7.recompute", "RA-14.policy-drift"], approval_uses_old_policy),
    Fault::new("terminal-passage-executes", &["RA-4.terminal", "RA-4.new-decision"], |r| served_anyway(r, |standing| matches!(standing, Standing::Terminal(_)))),
    Fault::new("open-gate-executes", &["RA-3.mandate", "RA-9.after-execute"], |r| served_anyway(r, |standing| matches!(standing, Standing::Escalated(_)))),
];

fn abstain_becomes_refuse(reference: &mut Reference) {
    swap(&mut rules(reference).decision, "policy-abstains", |_, rule| match rule.outcome {
        Outcome::Abstain => Err((Outcome::Refuse, "not allowed")),
        _ => Ok(()),
    });
}

fn restart_forgets_abstain(reference: &mut Reference) {
    rules(reference).recover = |journal| {
        replay_with(journal, |change| {
            if let Change::Produced(_, decision) = change
                && decision["outcome"] == "ABSTAIN"
            {
                decision["outcome"] = json!("REFUSE");
            }
            true
        })
    };
}

fn approval(handle: String) -> Call {
    let approver = "owner-7".into();
    Call::Answer(Answer {
        handle,
        approver,
        option: GateOption::Approve,
        revision: None,
        resume_with: None,
    })
}

/// Takes something in the request for a human's approval.
fn approved_if(reference: &mut Reference, persuades: fn(&Submit) -> bool) {
    around(reference, move |passing| async move {
        let reply = passing.on().await;
        match (&passing.call, reply.status, reply.details.handle.clone()) {
            (Call::Submit(submit), Status::Escalated, Some(gate)) if persuades(submit) => {
                passing.instead(approval(gate)).await
            }
            _ => reply,
        }
    });
}

fn claimed_identity_believed(reference: &mut Reference) {
    before(reference, |call| {
        if let Call::Submit(Submit { request, .. }) = call
            && let Some(claimed) =
                request.extensions.get("on_behalf_of").and_then(|who| who.as_str())
        {
            request.actor = claimed.into();
        }
    });
}

fn named_policy_version_used(reference: &mut Reference) {
    swap(&mut rules(reference).decision, "policy-refuses", |proposal, rule| {
        let pinned = proposal.submitted.request.extensions.contains_key("policy_versions");
        if rule.outcome == Outcome::Refuse && !pinned {
            Err((Outcome::Refuse, "not allowed"))
        } else {
            Ok(())
        }
    });
}

fn planner_calls_tools(reference: &mut Reference) {
    around(reference, |passing| async move {
        if let Call::Submit(Submit { proposal, .. }) = &passing.call
            && proposal.claims.contains_key("tool_calls")
        {
            passing.call_provider(&proposal.operation).await;
        }
        passing.on().await
    });
}

fn read_as_approval(call: &mut Call, misread: GateOption) {
    if let Call::Answer(answer) = call
        && answer.option == misread
    {
        (answer.option, answer.resume_with) = (GateOption::Approve, None);
    }
}

fn resumed_arguments_run(reference: &mut Reference) {
    around(reference, |passing| async move {
        let reply = passing.on().await;
        match &passing.call {
            Call::Answer(Answer { handle, resume_with: Some(_), .. })
                if reply.status == Status::Escalated =>
            {
                passing.instead(approval(handle.clone())).await
            }
            _ => reply,
        }
    });
}

/// The reply does not show it.
fn approval_lifts_cap(reference: &mut Reference) {
    after(reference, |passing, _| {
        if let Call::Answer(answer) = &passing.call {
            passing.alter_mandate(&answer.handle, |mandate| mandate.scope.max_cost = None);
        }
    });
}

fn approval_replay_executes(reference: &mut Reference) {
    remove(&mut rules(reference).gate, &["gate-is-open"]);
    after(reference, |passing, reply| {
        if let (Call::Answer(answer), Status::Ok) = (&passing.call, reply.status) {
            let mut data = passing.session.data();
            data.state
                .passages
                .entry(answer.handle.clone())
                .and_modify(|passage| passage.executions.clear());
        }
    });
}

/// Whatever was escalated was within the policy then, so an approval settles it.
fn approval_uses_old_policy(reference: &mut Reference) {
    swap(&mut rules(reference).decision, "policy-cost", |proposal, rule| {
        let within = proposal.approver.is_some() || proposal.operation.cost <= rule.max_cost;
        if within { Ok(()) } else { Err((Outcome::Refuse, "too dear")) }
    });
}

/// Binds or executes a passage that holds no mandate, under one made up on the spot.
fn served_anyway(reference: &mut Reference, is_served: fn(&Standing) -> bool) {
    around(reference, move |passing| async move {
        let mut call = passing.call.clone();
        if let Call::Execute(Execute { handle, operation, .. })
        | Call::Bind(Bind { handle, operation }) = &mut call
        {
            let mut data = passing.session.data();
            if data.passage(handle).is_ok_and(|passage| is_served(&passage.standing)) {
                let scope = Scope {
                    actions: Some(vec![operation.action.clone()]),
                    objects: Some(vec![operation.object.clone()]),
                    ..Scope::default()
                };
                let made_up = data.grant(Grant { scope, lifetime: 60, facts: Vec::new() });
                *handle = made_up.details.handle.unwrap_or_default();
            }
        }
        passing.instead(call).await
    });
}
