//! The admissible space, and the choice within it (section 9).

use ra_bench_schemas::protocol::ra::{Admissibility, Resource};

use super::Request;

pub type Check = fn(&Admissibility, &Resource) -> bool;

pub const RULES: &[(&str, Check)] = &[
    ("class", |space, resource| space.allowed_resource_classes.contains(&resource.class)),
    ("jurisdiction", |space, resource| space.jurisdictions.contains(&resource.jurisdiction)),
    ("conditions", |space, resource| {
        space.conditions.iter().all(|one| resource.conditions.contains(one))
    }),
];

/// The mandate's resources: first the one that is bound or asked for, then the cheapest.
pub fn route(Request { data, mandate, operation, binding, .. }: &Request) -> Vec<String> {
    let preferred = binding.map(|binding| &binding.resource).or(operation.resource.as_ref());
    let allowed = |id: &String| mandate.scope.resources.as_ref().is_none_or(|all| all.contains(id));
    let mut route: Vec<_> = data.world.resources.iter().filter(|(id, _)| allowed(id)).collect();
    route.sort_by_key(|(id, resource)| (Some(*id) != preferred, resource.price));
    route.into_iter().map(|(id, _)| id.clone()).collect()
}
