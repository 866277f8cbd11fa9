//! The JSON Schema for case files.

use jsonschema::Validator;
use ra_bench::corpus::{bundled_files, is_case_file};
use ra_bench::suites;
use ra_bench::util::yaml::Document;
use ra_bench_schemas::files;
use serde_json::{Value, json};

fn schema() -> Value {
    serde_json::from_str(files::CASE).unwrap()
}

fn validator() -> Validator {
    jsonschema::validator_for(&schema()).unwrap()
}

#[test]
fn every_bundled_case_file_is_valid() {
    let (files, validator) = (bundled_files(), validator());
    let paths: Vec<_> = files.paths().filter(|path| is_case_file(suites::ALL, path)).collect();
    assert!(paths.len() > 400);
    let is_invalid =
        |path: &&str| !validator.is_valid(Document::read(&files, path).unwrap().root().value);
    assert_eq!(paths.into_iter().filter(is_invalid).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_misspelt_key_or_word_is_invalid() {
    let validator = validator();
    let is_valid = |body: &str| {
        let text = format!("{{title: t, requirements: [X], {body}}}");
        validator.is_valid(Document::parse(String::new(), text).unwrap().root().value)
    };
    for (body, right, wrong) in [
        ("@: why, steps: []", "draft", "drafts"),
        ("steps: [{@: {}}]", "grant", "grnat"),
        ("steps: [{grant: {@: $cost}}]", "max_cost", "maxcost"),
        ("steps: [{grant: {max_cost: @}}]", "$cost", "cost"),
        ("steps: [{revoke: {@: $m}}]", "passage", "pasage"),
        ("steps: [{revoke: {mandate: @}}]", "$m", "m"),
        ("steps: [{restart: null, control: @}]", "omit", "skip"),
        ("steps: [{execute: {mandate: $m}, control: {@: null}}]", "cost", "max_cost"),
        ("steps: [{execute: {mandate: $m}, expect: {@: 0}}]", "attempts", "attemps"),
        ("steps: [{execute: {mandate: $m}, expect: {effects: {@: $n}}}]", "at_most", "atmost"),
        ("steps: [{execute: {mandate: $m}, expect: {status: [@]}}]", "refused", "denied"),
        ("steps: [{change: {principals: {a: {ceiling: {@: 1}}}}}]", "max_cost", "cost"),
        ("world: {rules: {a: null, b: {@: 1}}}", "lifetime", "lifetim"),
        ("steps: [{sign: {@: {}}}]", "front", "frontmatter"),
        ("steps: [{trust: {signers: {a: {@: 1}}}}]", "trust_score", "score"),
        ("steps: [{load: {}, expect: {blocked: [@]}}]", "trust", "distrust"),
        ("steps: [{verify: {signature: {@: a}}}]", "claims", "claim"),
        ("steps: [{submit: {policy: block}, control: {policy: @}}]", "allow", "permit"),
        ("@: []", "items", "item"),
        ("items: [{id: a, then: @}]", "expired", "expird"),
        ("expect: {@: [a]}", "omitted", "ommitted"),
    ] {
        assert!(is_valid(&body.replace('@', right)), "{body} with {right}");
        assert!(!is_valid(&body.replace('@', wrong)), "{body} with {wrong}");
    }
}

#[test]
fn it_has_the_keys_that_the_loader_allows() {
    for suite in suites::ALL {
        let schema = &schema()["$defs"][suite.name];
        let mut keys: Vec<_> = schema["properties"].as_object().unwrap().keys().collect();
        let header = ["format", "title", "requirements", "draft", "watch", "variations"];
        let mut allowed =
            [&header[..], &["for_each", "house_rule", "unusual_values"], suite.case_format.keys]
                .concat();
        keys.sort_unstable();
        allowed.sort_unstable();
        assert_eq!(keys, allowed);
    }
}

#[test]
fn every_key_has_a_description() {
    fn undescribed(schema: &Value, found: &mut Vec<String>) {
        let keys = schema["properties"].as_object().into_iter().flatten();
        found.extend(
            keys.filter(|(_, own)| own["description"].is_null()).map(|(key, _)| key.clone()),
        );
        match schema {
            Value::Object(parts) => parts.values().for_each(|part| undescribed(part, found)),
            Value::Array(parts) => parts.iter().for_each(|part| undescribed(part, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    undescribed(&schema(), &mut found);
    assert_eq!(json!(found), json!([]));
}
