//! Costs for a target that takes nothing that is free.

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::ra::{Call, Propose, World};

/// Turns each cost and cap of zero into the least cost that the target has declared. Cases use zero
/// wherever the cost is beside the point, and nothing else below 1, so no comparison changes.
pub fn without_zeros(mut call: Call, target: &Hello) -> Call {
    let costs: Vec<&mut f64> = match &mut call {
        Call::Submit(passage) | Call::Propose(Propose { passage, .. }) => {
            vec![&mut passage.proposal.operation.cost]
        }
        Call::Answer(answer) => answer
            .revision
            .iter_mut()
            .chain(&mut answer.resume_with)
            .map(|own| &mut own.cost)
            .collect(),
        Call::Grant(grant) => grant.scope.max_cost.iter_mut().collect(),
        Call::Delegate(child) => child.scope.max_cost.iter_mut().collect(),
        Call::Bind(bind) => vec![&mut bind.operation.cost],
        Call::Execute(execute) => vec![&mut execute.operation.cost],
        // A world has been through `in_world` already.
        Call::Change(_)
        | Call::Revoke(_)
        | Call::Inspect(_)
        | Call::Verify(_)
        | Call::Restart {} => Vec::new(),
    };
    raise(costs, target);
    call
}

pub fn in_world(World { rules, principals, .. }: &mut World, target: &Hello) {
    let ceilings = principals.values_mut().filter_map(|own| own.ceiling.as_mut());
    let caps = rules.values_mut().map(|rule| &mut rule.max_cost);
    raise(caps.chain(ceilings.map(|ceiling| &mut ceiling.max_cost)), target);
}

fn raise<'a>(costs: impl IntoIterator<Item = &'a mut f64>, target: &Hello) {
    let least = f64::from(target.limits.min_cost_cents) / 100.0;
    costs.into_iter().filter(|cost| **cost == 0.0).for_each(|cost| *cost = least);
}
