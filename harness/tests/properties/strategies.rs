//! Values made from nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Rich in what JSON, YAML and pointers give a meaning to.
pub fn text() -> impl Strategy<Value = String> {
    prop_oneof!["[a-c01]{0,3}", r#"[ \n\r\t"'\\/~,:#\[\]{}<$*&!|.ae01Ċਊ😀-]{0,8}"#, "(?s).{0,8}"]
}

pub fn json() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    scalar.prop_recursive(4, 40, 5, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..5).prop_map(Value::from),
            vec((text(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}
