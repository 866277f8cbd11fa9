//! `ra-bench doctor`: each check passes for a sound target, and fails with its fix for a broken one.

mod declaration;
mod sessions;
mod transport;

use serde_json::{Value, json};

use crate::support::{BINARY, Fake, Folder, Ran, Request, Server, faulty, ra_bench};

fn doctor(arguments: &[&str]) -> Ran {
    ra_bench(&[&["doctor"], arguments].concat())
}

fn examine(target: &Fake) -> Ran {
    doctor(&["--url", &target.url])
}

impl Ran {
    /// The check's first line has this state.
    #[track_caller]
    fn marks(self, check: &str, state: &str) -> Self {
        self.says(&format!("\n{state:13}{check} "))
    }
}

/// The reference, with these RA features alone and these limits. `answer` takes all but `hello`.
fn target<F>(
    features: &'static [&str],
    limits: Value,
    answer: impl Fn(Request) -> F + Clone + Send + Sync + 'static,
) -> Fake
where
    F: Future<Output = Value> + Send + 'static,
{
    Fake::new(move |request| {
        let (answer, limits) = (answer.clone(), limits.clone());
        async move {
            if request.method != "hello" {
                return answer(request).await;
            }
            let mut hello = request.rightly().await;
            let features: Value = features.iter().map(|name| (*name, "native")).collect();
            hello["suites"] = json!({"ra": {"spec": "0.2", "features": features}});
            json_patch::merge(&mut hello["limits"], &limits);
            hello
        }
    })
}

fn sound(features: &'static [&str]) -> Fake {
    target(features, json!({}), async |request| request.rightly().await)
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_reference_has_no_problem_on_any_transport_and_no_report_is_written() {
    let staging = Server::start(&["--clock", "real", "--sessions", "1", "--queued"]);
    let stdio = faulty(&[]);
    for arguments in [&[][..], &["--exec", &stdio], &["--url", &staging.url]] {
        let ran = doctor(arguments).exits(0).marks("cwa cases", "ok");
        assert_eq!(std::fs::read_dir(ran.folder.path()).unwrap().count(), 0);
        ["witness", "isolation", "clock", "cases"]
            .iter()
            .fold(ran, |ran, check| ran.marks(&format!("ra {check}"), "ok"));
    }
    let once = doctor(&["--exec-once", &format!("'{BINARY}' serve --once")]).exits(0);
    once.marks("handshake", "not checked").marks("cwa cases", "ok");
}

#[test]
fn each_kind_of_target_is_probed_with_what_it_has() {
    for features in [&["submit", "answer", "pause", "execute"][..], &["submit", "pause", "execute"]]
    {
        examine(&sound(features)).exits(0).marks("ra witness", "ok").marks("ra isolation", "ok");
    }
    examine(&sound(&["submit", "pause", "execute", "scope.expiry"]))
        .exits(0)
        .marks("ra clock", "ok");
}

#[test]
fn a_check_that_the_features_do_not_allow_is_not_shown_as_passed() {
    (examine(&sound(&["revoke"])).exits(0))
        .marks("ra witness", "not checked")
        .marks("ra isolation", "not checked")
        .marks("ra clock", "not checked")
        .marks("ra cases", "not checked")
        .says("it needs scope.expiry")
        .says("4 checks could not be made");
}

#[test]
fn it_reads_the_configuration() {
    let examine_with = |config: String| {
        let folder = Folder::with("ra-bench.toml", config);
        doctor(&["--config", folder.join("ra-bench.toml").to_str().unwrap()])
    };
    let target = sound(&[]);
    examine_with(format!("format = 1\nsuites = ['cwa']\n[target]\nurl = '{}'", target.url))
        .exits(1)
        .says("asks for the suite cwa");
    examine_with("format = 1\n[target]\nexce = 'x'".into()).exits(2).says("exce");
    doctor(&["--url", "ftp://127.0.0.1"]).exits(2);
}
