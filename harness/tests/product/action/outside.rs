//! Digests and signatures against ones that openssl and Python make.

use std::collections::HashSet;
use std::process::Command;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::check::check_in;
use crate::support::{Folder, run};

const CANONICALISE: &str = r#"python3 -c 'import json, sys
for line in sys.stdin.buffer:
    record = json.loads(json.loads(line))
    text = json.dumps(record, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    sys.stdout.buffer.write(text.encode() + b"\n")'"#;

/// What makes a raw Ed25519 public key a SubjectPublicKeyInfo.
const KEY_HEADER: &[u8] = b"\x30\x2a\x30\x05\x06\x03\x2b\x65\x70\x03\x21\x00";

/// Its stdout, if it succeeds.
fn shell(folder: &Folder, script: &str) -> Option<String> {
    let output =
        Command::new("sh").args(["-ec", script]).current_dir(folder.path()).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

/// Each request of one method in a group of cases, with the reference's reply.
fn exchanges(group: &str, method: &str) -> Vec<(String, Value, Value)> {
    let ran = run(&["--suite", "action", "--group", group, "--strict"]).exits(0);
    let mut all = Vec::new();
    for line in ran.transcripts().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        for pair in case["main"]["events"]
            .as_array()
            .unwrap()
            .windows(2)
            .filter(|pair| pair[0]["method"] == method)
        {
            all.push((
                case["id"].to_string(),
                pair[0]["params"].clone(),
                pair[1]["result"].clone(),
            ));
        }
    }
    all
}

/// The records of these requests, as Python writes them with sorted keys.
fn canonical_forms(folder: &Folder, exchanges: &[(String, Value, Value)]) -> Vec<String> {
    let lines = exchanges.iter().map(|(_, params, _)| format!("{}\n", params["record"]));
    folder.write("records", String::from_iter(lines));
    let forms = shell(folder, &format!("{CANONICALISE} <records")).unwrap();
    let forms: Vec<String> = forms.lines().map(Into::into).collect();
    assert!(forms.len() > 20 && forms.len() == exchanges.len());
    forms
}

#[test]
#[ignore = "needs Python and openssl 3"]
fn the_suites_digests_are_those_of_python_and_openssl() {
    let (folder, exchanges) = (Folder::new(), exchanges("digest", "action.digest"));
    for (form, (id, _, reply)) in canonical_forms(&folder, &exchanges).iter().zip(&exchanges) {
        folder.write("canonical", form);
        let line = shell(&folder, "openssl dgst -sha256 -r canonical").unwrap();
        assert_eq!(reply["digest"], format!("sha256:{}", &line[..64]), "{id}");
    }
}

#[test]
#[ignore = "needs Python and openssl 3"]
fn openssl_accepts_the_suites_sound_signatures_and_no_others() {
    let (folder, exchanges) = (Folder::new(), exchanges("signature", "action.verify"));
    let bytes = |value: &Value| STANDARD.decode(value.as_str().unwrap_or_default()).unwrap();
    let mut verdicts = HashSet::new();
    for (form, (id, params, reply)) in canonical_forms(&folder, &exchanges).iter().zip(&exchanges) {
        // These are refused for their digest, and for a key that plain Ed25519 allows.
        if reply["code"] == "record_hash_mismatch" || id.contains("neutral-key") {
            continue;
        }
        let key = &params["keys"][params["signature"]["key_id"].as_str().unwrap()];
        folder.write("canonical", form);
        folder.write("key", [KEY_HEADER, &bytes(key)].concat());
        folder.write("signature", bytes(&params["signature"]["value"]));
        let verified = shell(
            &folder,
            "openssl dgst -sha256 -binary -out digest canonical
             openssl pkeyutl -verify -pubin -keyform DER -inkey key -rawin -in digest -sigfile signature",
        );
        // openssl reads no more of the file than a signature can be.
        let is_accepted = verified.is_some() && bytes(&params["signature"]["value"]).len() == 64;
        assert_eq!(is_accepted, reply["status"] == "ok", "{id}");
        verdicts.insert(is_accepted);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
#[ignore = "needs Python and openssl 3"]
fn check_takes_what_openssl_writes() {
    let (folder, exchanges) = (Folder::new(), exchanges("digest", "action.digest"));
    let forms = canonical_forms(&folder, &exchanges);
    let accented = forms.iter().position(|form| form.contains('é')).unwrap();
    folder.write("canonical", &forms[accented]);
    folder.write("r.json", exchanges[accented].1["record"].as_str().unwrap());
    let script = "
        openssl genpkey -algorithm ed25519 -out private.pem
        openssl pkey -in private.pem -pubout -text -out key.pem
        openssl pkey -in private.pem -pubout -outform DER -out key.der
        openssl dgst -sha256 -binary -out digest.bin canonical
        openssl dgst -sha256 -out digest.txt canonical
        openssl dgst -sha256 -r -out digest.sum canonical
        openssl pkeyutl -sign -inkey private.pem -rawin -in digest.bin -out signature.bin
        openssl base64 -in signature.bin -out signature.txt
        openssl pkeyutl -sign -inkey private.pem -rawin -in canonical -out of-record.bin";
    shell(&folder, script).unwrap();
    for (options, code, message) in [
        ("--digest digest.bin --signature signature.bin --key key.pem", 0, "verifies"),
        ("--digest digest.txt --signature signature.txt --key key.der", 0, "verifies"),
        ("--digest digest.sum", 0, "matches"),
        ("--signature of-record.bin --key key.pem", 1, "over the canonical record"),
        ("--signature signature.bin --key private.pem", 2, "this is a private key"),
    ] {
        check_in(&folder, &format!("r.json {options}")).exits(code).says(message);
    }
}
