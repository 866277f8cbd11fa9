/// Checks with their names, in order. The first that objects decides.
pub type Rules<Check> = Vec<(&'static str, Check)>;
