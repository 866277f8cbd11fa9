//! The files that `ra-bench init` writes.

use crate::suites;

const CONFIG: &str = include_str!("../../adapters/starters/ra-bench.toml");
const WORKFLOW: &str = include_str!("../../adapters/starters/workflow.yml");

pub struct Starter {
    pub adapter_name: &'static str,
    adapter: &'static str,
    interpreter: &'static str,
    /// As GitHub's `setup-` actions spell it.
    language: &'static str,
    language_version: &'static str,
}

pub const PYTHON: Starter = Starter {
    adapter_name: "adapter.py",
    adapter: include_str!("../../adapters/starters/adapter.py"),
    interpreter: if cfg!(windows) { "python" } else { "python3" },
    language: "python",
    language_version: "3.x",
};

pub const NODE: Starter = Starter {
    adapter_name: "adapter.mjs",
    adapter: include_str!("../../adapters/starters/adapter.mjs"),
    interpreter: "node",
    language: "node",
    language_version: "lts/*",
};

pub struct StarterFile {
    pub path: &'static str,
    pub purpose: &'static str,
    pub contents: String,
}

impl Starter {
    pub fn files(&self) -> [StarterFile; 4] {
        let command = format!("{} {}", self.interpreter, self.adapter_name);
        let workflow = (WORKFLOW.replace("@LANGUAGE_VERSION@", self.language_version))
            .replace("@LANGUAGE@", self.language)
            .replace("@RELEASE@", env!("CARGO_PKG_VERSION"));
        let world = format!("{:#}\n", serde_json::json!(suites::default_ra_world()));
        [
            (self.adapter_name, "where the calls to your system go", self.adapter.into()),
            ("ra-bench.toml", "how to start the adapter", CONFIG.replace("@COMMAND@", &command)),
            ("world.json", "the policy that sessions are given, for you to read or load", world),
            (".github/workflows/ra-bench.yml", "CI, if this is a repository's root", workflow),
        ]
        .map(|(path, purpose, contents)| StarterFile { path, purpose, contents })
    }
}
