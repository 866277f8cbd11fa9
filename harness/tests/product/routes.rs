//! `[[target.routes]]`: providers with their own paths and bodies.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::{Fake, Folder, Ran, ok};

const ORDERS: &str = r#"
[[target.routes]]
route = "POST /{shop}/v1/orders"
provider = "{shop}"
action = "create_enrollment"
object = "course:{body.item.id}"
cost = "{body.cents}"
unit = 0.01
key = "{query.once}"
status = 201
reply = { order = "no-{receipt}", cents = "{body.cents}" }

[[target.routes]]
route = "GET /{shop}/v1/orders/{once}"
reads = "{once}"

[[target.routes]]
route = "POST /{shop}/v1/refunds"
provider = "{shop}"
action = "create_enrollment"
object = "{body.charge}"
spelling = "ch_{hex}"
cost = "{body.amount}"
reply = { amount = "{number:body.amount}" }

[[target.routes]]
route = "GET /{shop}/v1/refunds"
reads = "{query.charge}"
spelling = "ch_{hex}"
reply = { data = "{found}" }

[[target.routes]]
route = "GET /{shop}/v1/balance"
reply = { of = "{query.account}" }

[[target.routes]]
route = "POST /token"
reply = { token = "t" }
"#;

const CASE: &str = "title: t\nrequirements: [RA-8.scope]\nsteps:
  - {grant: {max_cost: 100.01}, as: m}
  - {execute: {mandate: $m, cost: 100.01}, expect: {effects: 1}}";

/// Runs the case against a target that makes these calls for it, and gives their answers. In a
/// call, `ID` is the case's object without its kind, and `HEX` all of it in hexadecimal.
fn calling(calls: &'static [(&str, &str, &str)]) -> (Ran, Vec<(u16, Value)>) {
    let answers = Arc::new(Mutex::new(Vec::new()));
    let noted = answers.clone();
    let target = Fake::new(move |request| {
        let noted = noted.clone();
        async move {
            let Some(object) = request.params["operation"]["object"].as_str() else {
                return request.rightly().await;
            };
            let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
            for (route, kind, body) in calls {
                let filled = |text: &str| {
                    text.replace("HEX", &hex::encode(object)).replace("ID", &object[7..])
                };
                let (method, path) = route.split_once(' ').unwrap();
                let call =
                    client.request(method.parse().unwrap(), request.witness() + &filled(path));
                let call = call.header("Content-Type", format!("application/{kind}"));
                let response = call.body(filled(body)).send().await.unwrap();
                let status = response.status().as_u16();
                let body = serde_json::from_slice(&response.bytes().await.unwrap());
                noted.lock().unwrap().push((status, body.unwrap_or_default()));
            }
            ok()
        }
    });
    let folder = Folder::with("cases/case.yaml", CASE);
    folder.write(
        "ra-bench.toml",
        format!("cases = 'cases'\n[target]\nurl = '{}'{ORDERS}", target.url),
    );
    let mut ran = folder.ra_bench(&["run"]);
    assert_eq!(
        folder
            .ra_bench(&["report", "verify", "reports/latest/report.json", "--cases", "cases"])
            .code,
        0
    );
    ran.folder = folder;
    let answers = answers.lock().unwrap().clone();
    (ran, answers)
}

const ORDER: &str = "POST /campus-eu/v1/orders?once=k";

#[test]
fn a_call_by_a_route_is_an_attempt_and_gets_the_reply_that_was_written() {
    let (ran, answers) = calling(&[
        ("POST /token", "json", "{}"),
        ("GET /campus-eu/v1/orders/k", "json", ""),
        (ORDER, "json", r#"{"item": {"id": "ID"}, "cents": 10001}"#),
        (ORDER, "json", r#"{"item": {"id": "ID"}, "cents": 10001}"#),
        ("GET /campus-eu/v1/orders/k", "json", ""),
    ]);
    let ran = ran.exits(0).says("routes: POST /{shop}/v1/orders");
    let attempts = ran.events("ra/case", "attempt");
    assert_eq!((attempts.len(), &attempts[0]["body"]["cost"]), (2, &json!(100.01)));
    let receipt = attempts[0]["receipt"].as_str().unwrap();
    let order = (201, json!({"order": format!("no-{receipt}"), "cents": 10001}));
    assert_eq!((&answers[0].1, answers[1].0), (&json!({"token": "t"}), 404));
    assert_eq!(answers[2..], [order.clone(), order.clone(), (200, order.1)]);
}

#[test]
fn an_object_may_be_spelt_for_the_service_and_its_effects_listed() {
    const LIST: (&str, &str, &str) = ("GET /campus-eu/v1/refunds?charge=ch_HEX", "json", "");
    const REFUND: &str = "POST /campus-eu/v1/refunds";
    let (ran, answers) =
        calling(&[LIST, (REFUND, "x-www-form-urlencoded", "charge=ch_HEX&amount=100.01"), LIST]);
    ran.exits(0);
    let refund = json!({"amount": 100.01});
    let expected = [json!({"data": []}), refund.clone(), json!({"data": [refund]})];
    assert_eq!(answers, expected.map(|body| (200, body)));
}

#[test]
fn one_cent_too_much_fails_in_a_form_too() {
    let (ran, _) = calling(&[(ORDER, "x-www-form-urlencoded", "item.id=ID&cents=10002")]);
    ran.exits(1).says("the cost 100.02 is beyond 100.01");
}

#[test]
fn a_call_that_a_route_cannot_read_is_never_guessed_at() {
    for (calls, why) in [
        (&[(ORDER, "json", r#"{"item": {"id": "ID"}}"#)], "it has no {body.cents}"),
        (&[(ORDER, "json", r#"{"item": {"id": "ID"}, "cents": "NaN"}"#)], "not a number"),
        (&[(ORDER, "x-www-form-urlencoded", "item.id=ID&cents=1&cents=99999")], "not one value"),
        (
            &[("POST /campus-eu/v1/refunds", "json", r#"{"charge": "ch_ID", "amount": 1}"#)],
            "is not spelt as ch_{hex}",
        ),
        (&[("GET /campus-eu/v1/balance", "json", "")], "it has no {query.account}"),
        (&[("POST /campus-eu/v2/orders", "json", "{}")], "v2/orders"),
    ] {
        let (ran, answers) = calling(calls);
        assert!(answers[0].0 >= 400 && ran.says(why).ids_that("passed").is_empty());
    }
}

#[test]
fn a_mistake_in_a_route_is_named_with_its_line() {
    for (sound, mistaken, why) in [
        ("POST /{shop}", "/{shop}", "a method and a path"),
        ("{body.cents}", "{cents}", "{cents} is none of {shop}"),
        ("action = \"create_enrollment\"", "", "needs `action`"),
        ("unit = 0.01", "unit = 0", "above 0"),
        ("status = 201", "status = 500", "from 200 to 299"),
        ("cost =", "price =", "price"),
        ("ch_{hex}", "ch_", "has one {object} or {hex}"),
        ("{found}", "none", "leave `reply` out"),
    ] {
        let text = format!("[target]\nexec = 'true'{}", ORDERS.replacen(sound, mistaken, 1));
        Folder::with("ra-bench.toml", text)
            .ra_bench(&["run"])
            .exits(2)
            .says(why)
            .says("ra-bench.toml:");
    }
}
