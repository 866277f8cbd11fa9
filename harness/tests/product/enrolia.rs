//! A REST service that was written from the spec alone, behind an adapter made from the starter.

use crate::support::{Folder, Ran, project};

/// `fault` is a piece of the service's source, and what takes its place.
fn run_enrolia(fault: Option<(&str, &str)>, arguments: &[&str]) -> Ran {
    let folder = Folder::new();
    for name in ["adapter.py", "ra_service.py", "ra_wire.py", "ra-bench.toml", "server.py"] {
        let path = project(&format!("harness/tests/targets/enrolia/{name}"));
        folder.write(name, std::fs::read(path).unwrap());
    }
    if let Some((sound, faulty)) = fault {
        assert!(folder.read("server.py").contains(sound), "{sound}");
        folder.write("server.py", folder.read("server.py").replace(sound, faulty));
    }
    let tools = project("adapters/python/.venv/bin");
    folder.ra_bench_with(&[&["run", "--timeout", "60"], arguments].concat(), |command| {
        command.env("PATH", format!("{tools}:{}", std::env::var("PATH").unwrap()));
    })
}

#[test]
#[ignore = "needs adapters/install"]
fn a_part_of_the_suite_passes_through_a_short_adapter() {
    let adapter = std::fs::read_to_string(project("harness/tests/targets/enrolia/adapter.py"));
    assert!(adapter.unwrap().lines().count() <= 100);
    let ran = run_enrolia(None, &["--shard", "1/8"]).exits(0);
    assert!(ran.ids_that("passed").len() > 100);
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_it_is_conformant() {
    let ran = run_enrolia(None, &[]).exits(0).finds("ra", "conformant").says("not grant");
    for id in ["RA-8.1.widening-error", "RA-8.1.monotonic", "RA-8.revocation", "RA-8.replay"] {
        assert_eq!(ran.requirement(id), "partly-tested");
    }
}

#[test]
#[ignore = "needs adapters/install"]
fn faults_in_its_delegation_revocation_replay_and_expiry_are_caught() {
    for (sound, faulty, case) in [
        (r#"k["max_cost"] <= s["max_cost"]"#, "True", "ra/delegation/wider-cost/by-a-cent"),
        ("from revocations where", "from revocations where 0 and", "ra/mandates/revoked"),
        ("status!='not_done'", "0", "ra/mandates/passage-repeated"),
        ("build_opener(NoRedirect)", "build_opener()", "ra/answers/redirect/302"),
        (r#"c[0]["outcome"] != "EXECUTE""#, "False", "ra/human-gate/revoked-while-waiting"),
        (r#"now() >= when(a["expiry"])"#, "False", "ra/mandates/expired"),
    ] {
        assert_eq!(run_enrolia(Some((sound, faulty)), &[case]).ids_that("failed"), [case]);
    }
}
