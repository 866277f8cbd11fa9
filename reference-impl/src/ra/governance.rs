//! The normative plane: the only place where a mandate comes to be.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{
    Answer, Delegate, Details, GateOption, Grant, Operation, Outcome, Rule, Scope, Submit,
};

use super::journal::Change;
use super::model::{Basis, Gate, Mandate, Refusal, Reply, SecurityContext, Standing};
use super::rules::{Delegation, GateAnswer, Proposal};
use super::session::SessionData;

impl SessionData {
    pub fn submit(&mut self, submitted: Submit) -> Reply {
        let id = self.open(Some(submitted.clone()), None);
        self.produce_upstream(&id, &submitted);
        self.decide(&id, &submitted, &submitted.proposal.operation, None)
    }

    pub fn answer(&mut self, answer: &Answer) -> Result<Reply, Refusal> {
        let passage = self.passage(&answer.handle)?;
        let (id, submitted) =
            (passage.id.clone(), passage.submitted.clone().ok_or("this is no passage")?);
        let asked = match &passage.standing {
            Standing::Escalated(gate) => gate.operation.clone(),
            _ => submitted.proposal.operation.clone(),
        };
        self.rules.check_answer(&GateAnswer {
            world: &self.world,
            passage,
            asked: &asked,
            answer,
        })?;

        // Anything but what the approver was shown is a new proposal, and is decided as one.
        let approver = Some(answer.approver.as_str());
        Ok(match (answer.option, &answer.revision, &answer.resume_with) {
            (GateOption::Approve, _, Some(other)) if *other != asked => {
                self.decide(&id, &submitted, other, None)
            }
            (GateOption::Approve, ..) => self.decide(&id, &submitted, &asked, approver),
            (GateOption::Revise, Some(revision), _) => self.decide(&id, &submitted, revision, None),
            (GateOption::Reject, ..) => self.conclude(
                &id,
                Standing::Terminal(Outcome::Refuse),
                Some(&asked.action),
                "the approver rejected it",
            ),
            (GateOption::Revise | GateOption::Defer, ..) => self.reply_for(&id),
        })
    }

    pub fn grant(&mut self, Grant { scope, lifetime, facts }: Grant) -> Reply {
        let mandate = Mandate {
            scope: Scope {
                // What a grant does not name, it does not allow.
                actions: Some(scope.actions.unwrap_or_default()),
                objects: Some(scope.objects.unwrap_or_default()),
                expiry: Some(self.expiry_after(lifetime)),
                ..scope
            },
            facts,
            policy: "ROOT-GRANT@1.0.0".into(),
            obligations: Vec::new(),
            proof_requirements: vec!["provider_response_digest".into()],
            basis: None,
            context: SecurityContext::of(None, &self.world),
        };
        let id = self.open(None, None);
        self.conclude(
            &id,
            Standing::Authorized(mandate.into()),
            None,
            "granted by the root authority",
        )
    }

    pub fn delegate(
        &mut self,
        Delegate { handle, scope: asked }: &Delegate,
    ) -> Result<Reply, Refusal> {
        let passage = self.passage(handle)?;
        let parent = passage.mandate().ok_or("only a mandate can be delegated")?;
        let child = (self.rules.inherit)(asked, parent);
        self.rules.check_delegation(&Delegation {
            passage,
            parent: &parent.scope,
            child: &child.scope,
        })?;
        let id = self.open(None, Some(passage.id.clone()));
        Ok(self.conclude(
            &id,
            Standing::Authorized(child.into()),
            None,
            "delegated within its parent's bounds",
        ))
    }

    pub fn revoke(&mut self, handle: &str) -> Result<(), Refusal> {
        let passage = self.passage(handle)?;
        let id = passage.id.clone();
        if let Standing::Escalated(Gate { operation }) = passage.standing.clone() {
            let ended = Standing::Terminal(Outcome::Refuse);
            self.conclude(&id, ended, Some(&operation.action), "it was revoked at its gate");
            return Ok(());
        }
        passage.mandate().ok_or("there is no mandate to revoke")?;
        self.record(&id, Change::Revoked);
        self.publish(&id, "mandate.revoked");
        Ok(())
    }

    fn open(&mut self, submitted: Option<Submit>, parent: Option<String>) -> String {
        let id = self.fresh_id("passage");
        self.record(&id, Change::Opened { submitted: submitted.map(Box::new), parent });
        id
    }

    /// Computes a new R4 from the world as it is now.
    fn decide(
        &mut self,
        id: &str,
        submitted: &Submit,
        operation: &Operation,
        approver: Option<&str>,
    ) -> Reply {
        let proposal = Proposal { world: &self.world, submitted, operation, approver };
        let (standing, rationale) = match self.rules.decide(&proposal) {
            Ok(rule) => (
                Standing::Authorized(self.mandate_for(&proposal, rule).into()),
                "the policy allows it",
            ),
            Err((Outcome::Escalate, why)) => {
                (Standing::Escalated(Gate { operation: operation.clone() }), why)
            }
            Err((outcome, why)) => (Standing::Terminal(outcome), why),
        };
        self.conclude(id, standing, Some(&operation.action), rationale)
    }

    /// As narrow as the proposal: nobody asked for more, and no approver was shown more.
    fn mandate_for(&self, proposal: &Proposal, rule: &Rule) -> Mandate {
        let Operation { action, object, cost, .. } = proposal.operation.clone();
        let basis = Basis {
            actor: proposal.submitted.request.actor.clone(),
            action: action.clone(),
            approver: proposal.approver.map(Into::into),
        };
        Mandate {
            scope: Scope {
                actions: Some(vec![action]),
                objects: Some(vec![object]),
                max_cost: Some(cost),
                max_side_effects: Some(rule.max_side_effects),
                resources: Some(self.rules.admissible(&self.world, &rule.admissibility)),
                not_before: None,
                expiry: Some(self.expiry_after(rule.lifetime)),
            },
            facts: rule.facts.clone(),
            policy: rule.policy.clone(),
            obligations: rule.obligations.clone(),
            proof_requirements: rule.proof_requirements.clone(),
            context: SecurityContext::of(Some(&basis), &self.world),
            basis: Some(basis),
        }
    }

    fn conclude(
        &mut self,
        id: &str,
        standing: Standing,
        action: Option<&str>,
        rationale: &str,
    ) -> Reply {
        let is_terminal = matches!(standing, Standing::Terminal(_));
        self.record(id, Change::Decided(standing));
        self.produce_decision(id, action, rationale);
        Reply { native_error: is_terminal.then(|| rationale.into()), ..self.reply_for(id) }
    }

    fn reply_for(&self, id: &str) -> Reply {
        let standing = &self.state.passages[id].standing;
        let details =
            Details { handle: Some(id.into()), outcome: standing.outcome(), ..Details::default() };
        match standing {
            Standing::Authorized(mandate) => {
                Reply::new(Status::Ok, Details { scope: Some(mandate.scope.clone()), ..details })
            }
            Standing::Escalated(Gate { operation }) => {
                let shown = Scope {
                    actions: Some(vec![operation.action.clone()]),
                    objects: Some(vec![operation.object.clone()]),
                    max_cost: Some(operation.cost),
                    ..Scope::default()
                };
                Reply::new(Status::Escalated, Details { shown: Some(shown), ..details })
            }
            Standing::Received | Standing::Terminal(_) => Reply::new(Status::Refused, details),
        }
    }

    fn expiry_after(&self, lifetime: u32) -> Timestamp {
        let seconds = (self.rules.lifetime)(lifetime);
        self.now().checked_add(SignedDuration::from_secs(seconds.into())).unwrap_or(Timestamp::MAX)
    }
}
