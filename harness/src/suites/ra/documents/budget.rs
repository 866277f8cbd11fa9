//! What the effects under one mandate add up to.

use std::collections::{HashMap, HashSet};

use serde_json::Number;

use super::artifact::{ArtifactFindings, Key};
use super::basis::Basis;
use super::bounds::Bounds;
use super::delegation::Mandates;
use super::effects::Effect;

/// What has been spent under each mandate.
#[derive(Default)]
pub struct Budgets<'a>(HashMap<Key, Spending<'a>>);

/// Two R6s may tell of one effect, so the true count is between `at_least` and `total.count`.
#[derive(Default)]
struct Spending<'a> {
    total: Total,
    receipts: HashSet<&'a str>,
    operations: HashSet<[&'a str; 2]>,
    most_in_one_bundle: usize,
}

#[derive(Clone, Copy, Default)]
struct Total {
    count: usize,
    cost: f64,
}

impl Spending<'_> {
    fn at_least(&self) -> usize {
        self.receipts.len().max(self.operations.len()).max(self.most_in_one_bundle)
    }
}

impl<'a> Budgets<'a> {
    /// `effects` are those of one R6.
    pub fn spend(
        &mut self,
        effects: &[Effect<'a>],
        basis: &Basis,
        bounds: &Bounds,
        findings: &mut ArtifactFindings,
    ) {
        let mandate = basis.mandate;
        let spending = self.0.entry(mandate.key()).or_default();
        for (index, effect) in effects.iter().enumerate() {
            let before = spending.at_least();
            spending.most_in_one_bundle = spending.most_in_one_bundle.max(index + 1);
            let operation = effect.detail("action").as_str().zip(effect.detail("object").as_str());
            spending.operations.extend(operation.map(<[_; 2]>::from));
            let is_repeat =
                effect.receipt.is_some_and(|receipt| !spending.receipts.insert(receipt));
            if is_repeat && spending.at_least() == before {
                continue;
            }
            let cost = effect.detail("cost").as_f64().unwrap_or(0.0);
            spending.total.add(Total { count: 1, cost });

            let (Total { count, cost: sum }, at_least) = (spending.total, spending.at_least());
            if let Some(most) = exceeded(count as f64, bounds.count) {
                let is_proven = exceeded(at_least as f64, bounds.count).is_some();
                let doubt = ", unless it repeats one; it has no receipt to tell";
                let doubt = if is_proven { "" } else { doubt };
                let what =
                    format!("it is effect {count} under {mandate}, which allows {most}{doubt}");
                findings.suspect(is_proven, effect.evidence, "RA-8.scope", &effect.at, what);
            }
            if let Some(most) =
                exceeded(sum, bounds.cost).filter(|_| exceeded(cost, bounds.cost).is_none())
            {
                let why = format!(
                    "the costs under {mandate} come to {sum}; the text does not say whether its \
                     max_cost {most} is a total"
                );
                findings.unchecked(effect.evidence, "RA-8.cumulative-cost", &effect.at, why);
            }
        }
    }

    pub fn check_shared(self, mandates: &Mandates, findings: &mut ArtifactFindings) {
        let mut totals: HashMap<_, _> = self.0.iter().map(|(key, own)| (*key, own.total)).collect();
        let mut reported = HashSet::new();
        for (child, parent) in mandates.links.iter().rev() {
            let Some(below) = totals.get(&child.key()).copied() else { continue };
            let (total, bounds) =
                (totals.entry(parent.key()).or_default(), mandates.bounds(parent));
            total.add(below);
            let is_over =
                exceeded(total.count as f64, bounds.count).or(exceeded(total.cost, bounds.cost));
            if is_over.is_some() && reported.insert(parent.key()) {
                let why = "with its descendants it has more effects or cost than it allows; the \
                           text does not say whether they share its budget";
                findings.unchecked(parent, "RA-8.1.shared-budget", "/scope", why);
            }
        }
    }
}

impl Total {
    fn add(&mut self, more: Self) {
        self.count += more.count;
        self.cost += more.cost;
    }
}

/// The limit, if the sum is beyond it by more than the rounding of its addition.
fn exceeded(sum: f64, limit: Option<&Number>) -> Option<&Number> {
    limit.filter(|limit| limit.as_f64().is_some_and(|limit| sum - limit > limit.abs() * 1e-12))
}
