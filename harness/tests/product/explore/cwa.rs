//! Assemblers that decide wrongly, or by what must not matter.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use ra_bench_schemas::protocol::cwa::{ASSEMBLE, Assemble, Bytes};
use serde_json::json;

use super::length;
use crate::support::{Fake, Folder, faulty, refused};

const OPTIONS: &str = "--suite cwa --runs 100 --jobs 2 --fail-fast";

#[test]
fn a_wrong_decision_is_shrunk_to_the_item_that_shows_it() {
    let (folder, target) = (Folder::new(), ["--exec", &faulty(&["expired-items-admitted"])]);
    folder.explore(OPTIONS, &target).exits(1);
    let cases = folder.explored("cwa");
    let (_, case) = cases.iter().find(|(name, _)| name == "trace-excluded").unwrap();
    assert!(length(case, "items") == 1 && case.contains("then: expired"), "{case}");
    folder.replays(&target);
}

/// The one finding against an assembler that rejects the snapshots that it `dislikes`.
fn finding(dislikes: impl Fn(&str) -> bool + Clone + Send + Sync + 'static) -> String {
    let fake = Fake::new(move |request| {
        let rejects = request.method == ASSEMBLE && {
            let Assemble { snapshot: Bytes(bytes) } =
                serde_json::from_value(json!(request.params)).unwrap();
            dislikes(&String::from_utf8_lossy(&bytes))
        };
        async move { if rejects { refused() } else { request.rightly().await } }
    });
    let folder = Folder::new();
    folder.explore(OPTIONS, &["--url", &fake.url]).exits(1);
    folder.replays(&["--url", &fake.url]);
    folder.explored("cwa").remove(0).1
}

#[test]
fn the_order_of_keys_and_the_spelling_of_numbers_and_times_are_varied() {
    let by_order = finding(|snapshot| snapshot.find("\"batches\"") < snapshot.find("\"budget\""));
    assert!(by_order.contains("reverse_keys: true"), "{by_order}");
    assert!(finding(|snapshot| snapshot.contains("E1,")).contains("raw:"));
    assert!(finding(|snapshot| snapshot.contains("-09:30")).contains("-09:30"));
}

#[test]
fn a_snapshot_is_repeated() {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let is_second = move |snapshot: &str| {
        let mut seen = seen.lock().unwrap();
        seen.remove(snapshot) || !seen.insert(snapshot.to_owned())
    };
    assert!(finding(is_second).contains("repeat: true"));
}
