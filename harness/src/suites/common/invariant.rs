use crate::judge::Finding;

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
}
