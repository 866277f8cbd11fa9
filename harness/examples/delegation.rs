//! A small delegation library, and the adapter that has ra-bench test it.
//!
//! In your own project this is a file under `tests/`, with `harness = false`.

use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::Mutex;

use ra_bench::protocol::{self, Hello, Limits, SuiteSupport, Support, ra};
use ra_bench::serde_json::{Value, from_value, json};
use ra_bench::{Adapter, Error, Tests};

/// The system under test.
mod warrants {
    #[derive(Clone)]
    pub struct Warrant {
        pub actions: Vec<String>,
        pub max_cost: f64,
    }

    pub struct Widening;

    impl Warrant {
        /// A bound that is left out is inherited.
        pub fn narrow(
            &self,
            actions: Option<Vec<String>>,
            max_cost: Option<f64>,
        ) -> Result<Self, Widening> {
            let actions = actions.unwrap_or_else(|| self.actions.clone());
            let max_cost = max_cost.unwrap_or(self.max_cost);
            if max_cost > self.max_cost || actions.iter().any(|own| !self.actions.contains(own)) {
                return Err(Widening);
            }
            Ok(Self { actions, max_cost })
        }
    }
}

use warrants::{Warrant, Widening};

#[derive(Default)]
struct WarrantAdapter {
    /// By session. A handle is a position in the list.
    issued: Mutex<HashMap<String, Vec<Warrant>>>,
}

impl Adapter for WarrantAdapter {
    fn hello(&self) -> Hello {
        let features = ["grant", "delegate", "scope.actions", "scope.max_cost"];
        let features = features.map(|name| (name.into(), Support::Native)).into();
        Hello {
            name: "warrants".into(),
            version: "1.0.0".into(),
            protocol: protocol::VERSION,
            suites: [(ra::SUITE.into(), SuiteSupport { spec: ra::SPEC.into(), features })].into(),
            limits: Limits { sessions: 100.try_into().unwrap(), ..Limits::default() },
        }
    }

    fn call(&self, method: &str, params: Value) -> Result<Value, Error> {
        let mut sessions = self.issued.lock().unwrap();
        let issued = sessions.entry(from_value(params["session"].clone())?).or_default();
        let asked = || from_value::<ra::Scope>(params["scope"].clone());
        let warrant = match method {
            "session.open" | "session.close" => return Ok(json!({"status": "ok"})),
            "ra.grant" => Warrant {
                actions: asked()?.actions.ok_or("no actions")?,
                max_cost: asked()?.max_cost.ok_or("no cap")?,
            },
            "ra.delegate" => {
                let position =
                    params["handle"].as_str().and_then(|handle| handle.parse::<usize>().ok());
                let Some(parent) = position.and_then(|position| issued.get(position)) else {
                    return Ok(json!({"status": "refused", "native_error": "no such warrant"}));
                };
                match parent.narrow(asked()?.actions, asked()?.max_cost) {
                    Ok(child) => child,
                    Err(Widening) => {
                        return Ok(json!({"status": "refused", "code": ra::DELEGATION_WIDENING}));
                    }
                }
            }
            _ => return Err(format!("{method} is not supported").into()),
        };
        let scope = json!({"actions": warrant.actions, "max_cost": warrant.max_cost});
        issued.push(warrant);
        Ok(json!({"status": "ok", "handle": (issued.len() - 1).to_string(), "scope": scope}))
    }
}

fn main() -> ExitCode {
    let baseline = concat!(env!("CARGO_MANIFEST_DIR"), "/harness/examples/delegation.toml");
    Tests::new(WarrantAdapter::default()).baseline(baseline).run()
}
