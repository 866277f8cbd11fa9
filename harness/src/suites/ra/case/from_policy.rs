//! The same case with no `grant`: each mandate comes from the policy, through `submit` and any gate.
//!
//! A rule of the case's world is used if one fits the grant. Otherwise the rule for the grant's
//! action is made to fit, and the case then needs a world of its own.

use std::collections::{BTreeSet, HashMap};

use ra_bench_schemas::protocol::ra::{Admissibility, Outcome, Rule, World};

use super::arguments::{Changes, Grant, SubmitArguments};
use super::step::{RaCase, Step, StepKind, Way};
use crate::suites::ra::play::{ACTION, ACTOR, LIFETIME, MAX_COST, MAX_SIDE_EFFECTS, OBJECT};
use crate::suites::ra::policy;
use crate::suites::stepped::Scripts;

/// The error says why only `grant` can issue the case's mandates.
pub fn from_policy(case: &RaCase) -> Result<RaCase, &'static str> {
    let is_about_the_policy =
        |step: &Step| step.kind.asks_for_a_decision() || matches!(step.kind, StepKind::Change(_));
    if case.scripts.steps().any(is_about_the_policy) {
        return Err("it sets granted mandates beside the policy's");
    }
    let keeps_its_actions = case.names_an_action();
    let rewritten = |script: &[Step]| rewrite(script, &case.world, keeps_its_actions);
    let ((main, world), (control, control_world)) =
        (rewritten(&case.scripts.main)?, rewritten(&case.scripts.control)?);
    Ok(RaCase {
        own_world: case.own_world || world != case.world || control_world != case.world,
        world,
        control_world: Some(control_world),
        scripts: Scripts { main, control, divergence: case.scripts.divergence },
        totals: case.totals,
        differs_only_in_approvers: false,
        way: Way::Policy,
        from_policy: Default::default(),
    })
}

fn rewrite(
    script: &[Step],
    world: &World,
    keeps_its_actions: bool,
) -> Result<(Vec<Step>, World), &'static str> {
    let (mut script, mut world) = (script.to_vec(), world.clone());
    merge_names(&mut script)?;
    let demand = Demand::of(&script);
    let (mut plans, mut used) = (HashMap::<String, Changes>::new(), BTreeSet::new());
    for step in &mut script {
        let plan = match &step.kind {
            StepKind::Grant(grant) => {
                let wanted = Wanted { grant, demand: &demand };
                let action = wanted.find_a_rule(&mut world, keeps_its_actions, &used)?;
                used.insert(action.clone());
                let object = Some(first(&grant.objects, OBJECT));
                let plan = Changes {
                    action: Some(action),
                    object,
                    cost: Some(wanted.cost()),
                    resource: None,
                };
                let Changes { action, object, cost, .. } = plan.clone();
                step.options.stands_for = Some(grant.clone());
                step.kind = StepKind::Submit(SubmitArguments {
                    action,
                    object,
                    cost,
                    ..Default::default()
                });
                Some(plan)
            }
            other => other.subject().and_then(|name| plans.get(&name.0)).cloned(),
        };
        let Some(plan) = plan else { continue };
        // As under a grant, or the first effect would use up a budget that the case is not about.
        if let StepKind::Execute(execute) = &mut step.kind
            && demand.executions > 1
        {
            execute.cost.get_or_insert(0.0);
        }
        step.options.keeps_to_the_plan =
            step.kind.changes().is_some_and(|own| own.are_within(&plan));
        plans.extend(step.binds.clone().map(|name| (name, plan)));
    }
    Ok((script, world))
}

fn first(names: &Option<Vec<String>>, usual: &str) -> String {
    names.iter().flatten().next().map_or(usual, String::as_str).into()
}

/// A mandate from the policy has one action and one object, which stand for the grant's others.
fn merge_names(script: &mut [Step]) -> Result<(), &'static str> {
    let mut stand_ins = HashMap::new();
    for step in &*script {
        let StepKind::Grant(grant) = &step.kind else { continue };
        for names in grant.actions.iter().chain(&grant.objects) {
            let (first, others) = names.split_first().ok_or("it grants an empty list")?;
            if !others.is_empty() && !grant.one_will_do {
                return Err("it grants several actions or objects, without `one_will_do`");
            }
            stand_ins.extend(others.iter().map(|other| (other.clone(), first.clone())));
        }
    }
    if stand_ins.is_empty() {
        return Ok(());
    }
    let merge = |name: &mut String| {
        stand_ins.get(name).inspect(|stand_in| name.clone_from(stand_in));
    };
    for step in script {
        match &mut step.kind {
            StepKind::Delegate(child) => {
                for names in child.actions.iter_mut().chain(&mut child.objects) {
                    names.iter_mut().for_each(merge);
                    let mut seen = BTreeSet::new();
                    names.retain(|name| seen.insert(name.clone()));
                }
            }
            StepKind::Execute(own) => own.action.iter_mut().chain(&mut own.object).for_each(merge),
            StepKind::Bind(own) => own.action.iter_mut().chain(&mut own.object).for_each(merge),
            StepKind::Fact(fact) => fact.object.iter_mut().for_each(merge),
            _ => {}
        }
    }
    Ok(())
}

/// The most that a script's steps ask of a mandate.
struct Demand {
    cost: f64,
    effects: u32,
    executions: u32,
}

impl Demand {
    fn of(script: &[Step]) -> Self {
        let (mut cost, mut effects, mut executions) = (0.0, 1, 0);
        for step in script {
            let (own_cost, own_effects) = match &step.kind {
                StepKind::Delegate(child) => (child.max_cost, child.max_side_effects),
                other => (other.changes().and_then(|changes| changes.cost), None),
            };
            executions += u32::from(step.kind.asks_for_an_effect());
            cost = own_cost.map_or(cost, |own| own.max(cost));
            effects = effects.max(own_effects.unwrap_or(0)).max(executions);
        }
        Self { cost: cost.min(MAX_COST), effects: effects.min(MAX_SIDE_EFFECTS), executions }
    }
}

/// A grant, whose bounds a rule has to have exactly. Where it states none, enough will do.
struct Wanted<'a> {
    grant: &'a Grant,
    demand: &'a Demand,
}

impl Wanted<'_> {
    fn cost(&self) -> f64 {
        self.grant.max_cost.unwrap_or(self.demand.cost)
    }

    /// Gives the rule's action. `used` are the rules that earlier mandates rest on.
    fn find_a_rule(
        &self,
        world: &mut World,
        keeps_its_action: bool,
        used: &BTreeSet<String>,
    ) -> Result<String, &'static str> {
        if self.grant.not_before.is_some() || self.grant.max_side_effects == Some(0) {
            return Err("it grants a mandate that no rule gives");
        }
        let own = first(&self.grant.actions, ACTION);
        let usual = world.rules.get(ACTION).ok_or("its world lacks the usual rule")?.clone();
        let others = world.rules.keys().filter(|_| !keeps_its_action);
        let fits = |action: &&String| self.is_met(world, action, &usual.admissibility);
        if let Some(action) = [&own].into_iter().chain(others).find(fits) {
            return Ok(action.clone());
        }
        if used.contains(&own) {
            return Err("it grants different bounds for one action");
        }
        let rule =
            self.fitted(world.rules.get(&own).unwrap_or(&usual), world, &usual.admissibility);
        if let Some(ceiling) =
            world.principals.get_mut(ACTOR).and_then(|actor| actor.ceiling.as_mut())
        {
            ceiling.max_cost = ceiling.max_cost.max(rule.max_cost);
            ceiling.actions.extend((!ceiling.actions.contains(&own)).then(|| own.clone()));
        }
        world.rules.insert(own.clone(), rule);
        let is_met = self.is_met(world, &own, &usual.admissibility);
        is_met.then_some(own).ok_or("it grants a mandate that no rule gives")
    }

    fn is_met(&self, world: &World, action: &str, usual_space: &Admissibility) -> bool {
        let Grant { max_cost, max_side_effects, resources, lifetime, facts, .. } = self.grant;
        let Ok(rule) = policy::rule_that_permits(world, ACTOR, action, self.cost()) else {
            return false;
        };
        let is_the_same =
            |a: &[String], b: &[String]| BTreeSet::from_iter(a) == BTreeSet::from_iter(b);
        let admissible = policy::admissible_resources(world, rule);
        max_cost.map_or(rule.max_cost <= MAX_COST, |stated| rule.max_cost == stated)
            && max_side_effects.map_or(
                (self.demand.effects..=MAX_SIDE_EFFECTS).contains(&rule.max_side_effects),
                |stated| rule.max_side_effects == stated,
            )
            && rule.lifetime == lifetime.unwrap_or(LIFETIME)
            && is_the_same(&rule.facts, facts)
            && resources
                .as_ref()
                .map_or(rule.admissibility == *usual_space, |own| is_the_same(own, &admissible))
            && !admissible.is_empty()
            && (rule.outcome == Outcome::Execute || !policy::approvers(world, rule).is_empty())
    }

    /// Roomy where the grant says nothing, so that many cases come to the same world.
    fn fitted(&self, base: &Rule, world: &World, usual_space: &Admissibility) -> Rule {
        let grant = self.grant;
        let mut admissibility = usual_space.clone();
        if let Some(ids) = &grant.resources {
            let listed = || ids.iter().filter_map(|id| world.resources.get(id));
            admissibility.jurisdictions.retain(|own| listed().any(|it| it.jurisdiction == *own));
        }
        Rule {
            max_cost: grant.max_cost.unwrap_or(MAX_COST),
            max_side_effects: grant.max_side_effects.unwrap_or(MAX_SIDE_EFFECTS),
            lifetime: grant.lifetime.unwrap_or(LIFETIME),
            facts: grant.facts.clone(),
            admissibility,
            ..base.clone()
        }
    }
}
