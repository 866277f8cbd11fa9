//! Changing a list of named rules. A rule that an earlier fault has taken out stays out.

use crate::rules::Rules;

fn position<Check>(rules: &Rules<Check>, name: &str) -> Option<usize> {
    rules.iter().position(|(known, _)| *known == name)
}

pub fn remove<Check>(rules: &mut Rules<Check>, names: &[&str]) {
    rules.retain(|(known, _)| !names.contains(known));
}

pub fn swap<Check>(rules: &mut Rules<Check>, name: &str, check: Check) {
    if let Some(index) = position(rules, name) {
        rules[index].1 = check;
    }
}

pub fn move_before<Check>(rules: &mut Rules<Check>, moved: &str, before: &str) {
    if let Some((to, from)) = position(rules, before).zip(position(rules, moved))
        && to < from
    {
        rules[to..=from].rotate_right(1);
    }
}
