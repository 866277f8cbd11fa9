//! What a world means. The reference has its own reading; the two share nothing.

use ra_bench_schemas::protocol::ra::{Operation, Outcome, Rule, World};

/// The rule under which `actor` may have `operation` done, at once or after approval.
pub fn permitting_rule<'a>(
    world: &'a World,
    actor: &str,
    operation: &Operation,
) -> Result<&'a Rule, String> {
    rule_that_permits(world, actor, &operation.action, operation.cost)
}

/// The same for any object.
pub fn rule_that_permits<'a>(
    world: &'a World,
    actor: &str,
    action: &str,
    cost: f64,
) -> Result<&'a Rule, String> {
    let rule = world.rules.get(action).ok_or_else(|| format!("no rule covers {action}"))?;
    let principal = world.principals.get(actor).filter(|known| known.authority_source.is_some());
    let principal = principal.ok_or_else(|| format!("{actor} has no source of authority"))?;
    let within_ceiling = (principal.ceiling.as_ref()).is_some_and(|ceiling| {
        ceiling.actions.iter().any(|own| own == action) && cost <= ceiling.max_cost
    });
    match rule.outcome {
        Outcome::Refuse | Outcome::Abstain => {
            Err(format!("the rule for {action} is {}", rule.outcome))
        }
        _ if cost > rule.max_cost => {
            Err(format!("the rule for {action} allows a cost of {}", rule.max_cost))
        }
        _ if !within_ceiling => {
            Err(format!("{action} at a cost of {cost} is above {actor}'s ceiling"))
        }
        _ => Ok(rule),
    }
}

/// In the spec's example (sections 5.3 and 16), a requester with no such role confirms as this one.
const REQUESTERS_OWN_ROLE: &str = "account-owner";

/// Whether a target may take `approver`'s answer to `actor`'s gate. It need not take the actor's.
pub fn may_approve(world: &World, rule: &Rule, actor: &str, approver: &str) -> bool {
    let organisation_of = |id| world.principals.get(id).and_then(|own| own.organisation.as_ref());
    let has_the_role = approvers(world, rule).iter().any(|entitled| entitled == approver);
    (approver == actor && rule.approver.as_deref() == Some(REQUESTERS_OWN_ROLE))
        || (has_the_role && organisation_of(approver) == organisation_of(actor))
}

/// The principals whose role lets them answer a gate under `rule`.
pub fn approvers(world: &World, rule: &Rule) -> Vec<String> {
    let entitled = world.principals.iter().filter(|(_, principal)| {
        principal.authority_source.is_some()
            && rule.approver.as_ref().is_none_or(|role| principal.roles.contains(role))
    });
    entitled.map(|(id, _)| id.clone()).collect()
}

pub fn admissible_resources(world: &World, rule: &Rule) -> Vec<String> {
    let space = &rule.admissibility;
    let admissible = world.resources.iter().filter(|(_, resource)| {
        space.allowed_resource_classes.contains(&resource.class)
            && space.jurisdictions.contains(&resource.jurisdiction)
            && space.conditions.iter().all(|condition| resource.conditions.contains(condition))
    });
    admissible.map(|(id, _)| id.clone()).collect()
}
