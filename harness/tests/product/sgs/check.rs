//! `ra-bench check` on saved prompts.

use super::saved::{NOW, as_file, check, signed_by_the_reference, test_keys};

/// A prompt that is sound at `NOW`, and its key.
fn sound() -> (String, String) {
    let [key, _] = test_keys(0);
    (as_file(&signed_by_the_reference(&key)), key["public_key"].as_str().unwrap().into())
}

fn without(file: &str, field: &str) -> String {
    file.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(field)).collect()
}

#[test]
fn a_prompt_is_sound_only_under_its_own_key() {
    for (key, other) in test_keys(0).iter().zip(test_keys(1)) {
        let file = as_file(&signed_by_the_reference(key));
        check(&file, key["public_key"].as_str(), NOW).exits(0).says("sound (signed prompt)");
        check(&file, other["public_key"].as_str(), NOW).exits(1).says("does not verify");
        check(&file, None, NOW).exits(3).says("the signature was not checked");
        check(&file, key["private_key"].as_str(), NOW).exits(2).says("openssl pkey -pubout");
    }
}

#[test]
fn an_edit_is_a_finding_if_the_canonical_form_is_known_and_is_never_sound() {
    let (file, key) = sound();
    for (old, new) in [("nuts", "eggs"), ("read:menu", "read:all"), ("2030-02", "2031-02")] {
        let edited = file.replace(old, new);
        check(&edited, None, NOW).exits(1).says("prompt.md:12:3: finding [SGS-002]");
        check(without(&edited, "canonical_form"), Some(&key), NOW).exits(3).says("not checked");
    }
    check(without(&file, "canonical_form"), Some(&key), NOW).exits(0);
}

#[test]
fn a_date_may_be_the_last_of_all_and_have_a_fraction_of_any_length() {
    let file = without(&sound().0, "canonical_form");
    let line = file.lines().find(|line| line.contains("expires_at")).unwrap();
    for (date, code) in [
        ("9999-12-31T23:59:59Z", 3),
        ("2031-01-01T00:00:00.123456789012Z", 3),
        ("2029-01-01T00:00:00.123456789012Z", 1),
    ] {
        check(file.replace(line, &format!("  expires_at: \"{date}\"")), None, NOW).exits(code);
    }
}

#[test]
fn dates_are_judged_to_the_second() {
    let (file, key) = sound();
    let at = |time| check(&file, Some(&key), time);
    at("2030-01-01T00:00:00Z").exits(0);
    at("2030-02-01T09:00:00+09:00").exits(0);
    at("2029-12-31T23:59:59Z").exits(1).says(":8:3: finding [SGS-F004]: created_at");
    at("2030-02-01T00:00:01Z").exits(1).says(":9:3: finding [SGS-F004]: expires_at");
    check(file.replace("2030-02", "2030-13"), None, NOW).exits(1).says("is not a time");
}

#[test]
fn faults_of_form_are_named_and_placed() {
    let (file, key) = sound();
    for (faulty, message) in [
        (without(&file, "signature:"), ":7:1: finding [SGS-001]"),
        (without(&file, "hash:"), r#"in governance: "hash" is a required"#),
        (without(&file, "id:"), r#""id" is a required"#),
        (
            file.replace(r#"["read:menu"]"#, "all"),
            ":6:3: finding [SGS-8.1.format]: in policy.scopes",
        ),
        (
            file.replace("version:", "id:"),
            ":3:1: finding [SGS-8.1.format]: the front matter is not",
        ),
        (file.replace("\n---\n", "\n"), "not between two lines"),
        (file.replace('\n', r"\n"), "line breaks are written out"),
        (file.replace('\n', "\r"), "CR alone"),
        ("---\n- governance:\n---\n".into(), "in the front matter"),
    ] {
        check(faulty, Some(&key), NOW).exits(1).says(message);
    }
}

/// The spec's own example has such placeholders.
#[test]
fn an_abbreviated_hash_and_signature_are_findings() {
    let file =
        "---\nid: a\ngovernance:\n  hash: \"sha256:0a1b...\"\n  signature: \"MEUC...\"\n---\n";
    check(file, None, NOW)
        .exits(1)
        .says(":4:3: finding [SGS-002]")
        .says(":5:3: finding [SGS-8.3.signature]");
}

#[test]
fn the_encoding_and_line_ends_do_not_matter_or_are_named() {
    let (file, key) = sound();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    check(windows(&file), Some(&windows(&key)), NOW).exits(0);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = windows(&file).encode_utf16().flat_map(unit).collect();
        check(bytes, Some(&key), NOW).exits(0);
    }
    let latin_1: Vec<_> = file.chars().map(|character| character as u8).collect();
    check(latin_1, Some(&key), NOW).exits(2).says("save the file as UTF-8");
}
