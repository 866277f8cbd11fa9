//! What a target says in `hello`.

use ra_bench_reference::Reference;
use serde_json::{Value, json};

use super::{examine, sound};
use crate::support::{Fake, Ran};

fn greeting(patch: Value) -> Ran {
    let mut hello = json!(Reference::default().hello());
    hello["suites"] = json!({"ra": {"spec": "0.2", "features": {}}});
    json_patch::merge(&mut hello, &patch);
    examine(&Fake::new(move |request| {
        let hello = hello.clone();
        async move { if request.method == "hello" { hello } else { request.rightly().await } }
    }))
}

#[test]
fn the_reach_and_what_a_feature_would_unlock_are_what_a_run_finds() {
    let reached = |features| {
        let ran = sound(features).run(&[]);
        ran.results().len() - ran.ids_that("skipped").len()
    };
    let (now, then) = (reached(&["grant"]), reached(&["grant", "execute"]));
    (examine(&sound(&["grant"])).says(&format!("reach {now} of")))
        .says(&format!("adding execute would unlock {} cases", then - now));
    examine(&sound(&[])).says(&format!("adding execute and grant would unlock {then} cases"));
}

#[test]
fn wrong_versions_and_an_invalid_hello_are_problems() {
    greeting(json!({"protocol": 2})).exits(1).says("`\"protocol\": 1`");
    greeting(json!({"version": null}))
        .exits(1)
        .says("missing field `version`")
        .says("answer `hello` with");
    (greeting(json!({"suites": {"ra": {"spec": "0.1"}}})).exits(1))
        .marks("versions", "PROBLEM")
        .says("this release tests \"0.2\"");
    greeting(json!({"suites": {"ra": null}})).exits(1).says("declares no suite");
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    let features =
        json!({"delgate": "native", "expiry": "native", "ra.grant": "native", "zzz": "native"});
    let suites = json!({"ra": {"features": features}, "CWA": {"spec": "", "features": {}}});
    let ran = greeting(json!({"suites": suites, "limits": {"session": 4}})).exits(1);
    ["delegate", "scope.expiry", "grant", "cwa", "sessions"]
        .iter()
        .fold(ran, |ran, meant| ran.says(&format!("did you mean `{meant}`?")))
        .says("take it out of `hello`")
        .says("6 problems");
}

#[test]
fn a_targets_text_stays_text() {
    const TEXT: &str = "\u{1b}[2J\n::error::forged\r";
    let ran = greeting(json!({"name": TEXT, "suites": {"ra": {"features": {TEXT: "native"}}}}));
    let shown = ran.exits(1).says(r"\u{1b}[2J").stdout;
    assert!(!shown.contains(['\u{1b}', '\r']));
    assert!(shown.lines().all(|line| !line.trim_start().starts_with("::")));
}
