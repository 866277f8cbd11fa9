//! The reference's signatures against those of other software, in both directions.

use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use ra_bench_schemas::sgs::{canonical_bytes, hash_of};
use serde_json::{Value, json};

use super::saved::{NOW, as_file, check, draft, python, signed_by_the_reference};
use crate::support::{Folder, project};

/// What it prints, if it succeeds.
fn output(folder: &Folder, program: &str, arguments: &[&str]) -> Option<Vec<u8>> {
    let output = Command::new(program).args(arguments).current_dir(folder.path()).output().unwrap();
    output.status.success().then_some(output.stdout)
}

fn openssl(folder: &Folder, arguments: &str) -> Option<Vec<u8>> {
    output(folder, "openssl", &arguments.split(' ').collect::<Vec<_>>())
}

/// For each algorithm: a folder with a new key in it, and a prompt that the reference signed with it.
fn fresh_keys() -> [(Folder, Value); 2] {
    [("ecdsa-p256", "EC -pkeyopt ec_paramgen_curve:P-256"), ("rsa", "RSA")].map(|(name, kind)| {
        let folder = Folder::new();
        openssl(&folder, &format!("genpkey -algorithm {kind} -out private.pem")).unwrap();
        openssl(&folder, "pkey -in private.pem -pubout -out public.pem").unwrap();
        let [private, public] = ["private.pem", "public.pem"].map(|file| folder.read(file));
        let key = json!({"algorithm": name, "private_key": private, "public_key": public});
        (folder, signed_by_the_reference(&key))
    })
}

#[test]
#[ignore = "needs openssl"]
fn signatures_agree_with_openssl() {
    const VERIFY: &str = "dgst -sha256 -verify public.pem -signature signature payload";
    for (folder, mut prompt) in fresh_keys() {
        let payload = canonical_bytes(&serde_json::from_value(draft()).unwrap());
        let governance = &mut prompt["front_matter"]["governance"];
        assert_eq!(governance["hash"], hash_of(&payload));
        let ours = BASE64_STANDARD.decode(governance["signature"].as_str().unwrap()).unwrap();
        folder.write("signature", ours);
        folder.write("payload", "something else");
        assert!(openssl(&folder, VERIFY).is_none());
        folder.write("payload", &payload);
        assert!(openssl(&folder, VERIFY).is_some());

        openssl(&folder, "dgst -sha256 -sign private.pem -out theirs payload").unwrap();
        let wrapped = openssl(&folder, "base64 -in theirs").unwrap();
        governance["signature"] = String::from_utf8(wrapped).unwrap().into();
        check(as_file(&prompt), Some(&folder.read("public.pem")), NOW).exits(0);
    }
}

#[test]
#[ignore = "needs openssl and adapters/install"]
fn canonical_bytes_and_signatures_agree_with_python() {
    let script = project("harness/tests/targets/sgs_canonical.py");
    for (folder, prompt) in fresh_keys() {
        let run = |verb, key, file: String| {
            folder.write("prompt.md", file);
            output(&folder, &python(), &["-B", &script, verb, key, "prompt.md"])
        };
        assert!(run("verify", "public.pem", as_file(&prompt)).is_some());
        assert!(run("verify", "public.pem", as_file(&prompt).replace("nuts", "eggs")).is_none());

        let theirs = run("sign", "private.pem", as_file(&draft())).unwrap();
        check(theirs, Some(&folder.read("public.pem")), NOW).exits(0);
    }
}
