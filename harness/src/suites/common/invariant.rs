use crate::judge::{Finding, Judgement};
use crate::transcript::Run;

/// What must hold in every run, whatever its case expects.
#[derive(Clone, Copy, Debug)]
pub struct Invariant {
    pub name: &'static str,
    /// A `must` requirement.
    pub requirement: &'static str,
    pub demands: &'static str,
}

impl Invariant {
    pub fn broken(self, seen: impl ToString) -> Finding {
        let requirement = Some(self.requirement.into());
        Finding { requirement, ..Finding::failed(self.name, self.demands, seen) }
    }

    /// Reports the first of its breaches among `findings`. Later ones mostly follow from that.
    pub fn report(self, findings: &[Finding], run: Run, judgement: &mut Judgement) {
        let first = findings.iter().find(|finding| finding.check == self.name);
        judgement.check(self.name, first.map(|finding| finding.clone().during(run)));
    }
}

/// `LIST: CONSTANT = name, requirement, demands; ...` declares each invariant, and a list of them.
macro_rules! invariants {
    ($list:ident: $($constant:ident = $name:literal, $requirement:literal, $demands:literal;)*) => {
        $(pub const $constant: Invariant =
            Invariant { name: $name, requirement: $requirement, demands: $demands };)*
        pub const $list: &[Invariant] = &[$($constant),*];
    };
}
pub(crate) use invariants;
