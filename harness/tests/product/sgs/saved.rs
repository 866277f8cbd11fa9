//! Prompts that the reference signed, as files.

use ra_bench_reference::Reference;
use serde_json::{Value, json};

use crate::support::{Folder, Ran, project, ra_bench};

pub const NOW: &str = "2030-01-15T00:00:00Z";

pub fn python() -> String {
    project("adapters/python/.venv/bin/python")
}

/// One of the suite's test keys: the first or the second, for ECDSA and then for RSA.
pub fn test_keys(index: usize) -> [Value; 2] {
    let all = std::fs::read(project("harness/src/suites/sgs/play/test-keys.json")).unwrap();
    serde_json::from_slice::<Vec<[Value; 2]>>(&all).unwrap().swap_remove(index)
}

pub fn draft() -> Value {
    json!({
        "front_matter": {
            "id": "logic.menu",
            "version": "1.0.0",
            "policy": {"trust_level_required": 0.9, "scopes": ["read:menu"]},
            "governance": {"created_at": "2030-01-01T00:00:00Z", "expires_at": "2030-02-01T00:00:00Z"},
        },
        "body": "# Café menu  \n\n---\n* [constraint]: No \"nuts\".\n",
    })
}

pub fn signed_by_the_reference(key: &Value) -> Value {
    let reference = Reference::default();
    let opening = json!({
        "session": "s", "suite": "sgs", "world": {}, "witness": "", "dependency_timeout_ms": 1,
    });
    let request = json!({"session": "s", "object": "o", "prompt": draft(), "key": key});
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        reference.call("session.open", opening).await.unwrap();
        reference.call("sgs.sign", request).await.unwrap()["prompt"].take()
    })
}

/// In block style, a field to a line.
pub fn as_file(prompt: &Value) -> String {
    fn lines(fields: &Value, indent: &str) -> String {
        let line = |(name, value): (&String, &Value)| match value {
            Value::Object(_) => format!("{indent}{name}:\n{}", lines(value, "  ")),
            _ => format!("{indent}{name}: {value}\n"),
        };
        fields.as_object().unwrap().iter().map(line).collect()
    }
    format!("---\n{}---\n{}", lines(&prompt["front_matter"], ""), prompt["body"].as_str().unwrap())
}

pub fn check(file: impl AsRef<[u8]>, public_key: Option<&str>, at: &str) -> Ran {
    let folder = Folder::with("prompt.md", file);
    folder.write("key.pem", public_key.unwrap_or_default());
    let [file, key] = ["prompt.md", "key.pem"].map(|name| format!("{}/{name}", folder.path()));
    let with_key = if public_key.is_some() { &["--key", &key][..] } else { &[] };
    ra_bench(&[&["check", &file, "--at", at], with_key].concat())
}
