/// A check and its name.
pub type Rule<Check> = (&'static str, Check);

/// In order: the first that objects decides.
pub type Rules<Check> = Vec<Rule<Check>>;
