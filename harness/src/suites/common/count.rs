use serde::Deserialize;
use serde_json::Value;

/// How many of something a case expects.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Count {
    pub min: usize,
    pub max: Option<usize>,
}

impl TryFrom<Value> for Count {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Bound {
            AtLeast(usize),
            AtMost(usize),
        }
        match (usize::deserialize(&value), Bound::deserialize(&value)) {
            (Ok(exactly), _) => Ok(Self { min: exactly, max: Some(exactly) }),
            (_, Ok(Bound::AtLeast(min))) => Ok(Self { min, max: None }),
            (_, Ok(Bound::AtMost(max))) => Ok(Self { min: 0, max: Some(max) }),
            _ => Err("expected a whole number, `{at_least: N}` or `{at_most: N}`"),
        }
    }
}
