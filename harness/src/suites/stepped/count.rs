use schemars::JsonSchema;
use serde::Deserialize;

/// How many of something a case expects.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(from = "Written")]
pub struct Count {
    pub min: usize,
    pub max: Option<usize>,
}

impl Count {
    /// Whether some number would be wrong.
    pub fn is_bounded(self) -> bool {
        self.min > 0 || self.max.is_some()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a whole number, `{at_least: N}` or `{at_most: N}`")]
enum Written {
    Exactly(usize),
    Within(Bound),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Bound {
    /// This many or more.
    AtLeast(usize),
    /// This many or fewer.
    AtMost(usize),
}

impl From<Written> for Count {
    fn from(written: Written) -> Self {
        match written {
            Written::Exactly(exactly) => Self { min: exactly, max: Some(exactly) },
            Written::Within(Bound::AtLeast(min)) => Self { min, max: None },
            Written::Within(Bound::AtMost(max)) => Self { min: 0, max: Some(max) },
        }
    }
}
