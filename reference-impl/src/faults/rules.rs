//! Taking a named rule out of a list, or putting another in its place.

use crate::rules::Rules;

fn position<Check>(rules: &Rules<Check>, name: &str) -> usize {
    rules.iter().position(|(known, _)| *known == name).unwrap_or_else(|| panic!("no rule {name}"))
}

pub fn remove<Check>(rules: &mut Rules<Check>, names: &[&str]) {
    names.iter().for_each(|name| drop(rules.remove(position(rules, name))));
}

pub fn swap<Check>(rules: &mut Rules<Check>, name: &str, check: Check) {
    let index = position(rules, name);
    rules[index].1 = check;
}
