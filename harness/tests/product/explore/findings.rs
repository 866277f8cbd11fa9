//! What is written, and what is left alone.

use super::{OUT, length};
use crate::support::{Folder, faulty};

const SHORT: &str = "--suite ra --runs 200 --jobs 4 --fail-fast";

#[test]
fn a_finding_is_a_small_case_that_the_seed_decides() {
    let target = ["--exec", &faulty(&["revocation-unchecked"])];
    let folder = Folder::new();
    folder.explore(SHORT, &target).exits(1).says("RA-8.revocation").says("run --cases");
    let cases = folder.explored("ra");
    let [(name, case)] = &cases[..] else { panic!("{cases:?}") };
    assert_eq!((name.as_str(), length(case, "steps")), ("attempt-not-revoked", 3), "{case}");
    folder.replays(&target);

    folder.explore("--suite ra --runs 200 --jobs 1 --fail-fast", &target).exits(1);
    assert_eq!(folder.explored("ra"), cases);
    folder.explore(&format!("{SHORT} --seed 1 --no-shrink"), &target).exits(1);
    assert_ne!(folder.explored("ra"), cases);
}

#[test]
fn a_missing_error_code_is_found_beside_a_control() {
    let target = ["--exec", &faulty(&["widening-has-no-code"])];
    let folder = Folder::new();
    folder.explore(SHORT, &target).exits(1).says("RA-8.1.widening-error");
    assert!(folder.read(&format!("{OUT}/ra/delegate-code.yaml")).contains("control:"));
    folder.replays(&target);
}

#[test]
fn a_later_exploration_removes_its_own_files_and_no_others() {
    let (folder, options) = (Folder::new(), format!("{SHORT} --no-shrink"));
    let target = ["--exec", &faulty(&["revocation-unchecked"])];
    folder.explore(&options, &target).exits(1);
    let (_, case) = folder.explored("ra").remove(0);
    let edited = format!("{case}# Mine now.\n");
    folder.write(format!("{OUT}/ra/attempt-not-revoked.yaml"), &edited);
    folder.write(format!("{OUT}/ra/copy.yaml"), &case);

    folder.explore(&options, &target).exits(1).says("attempt-not-revoked-2.yaml");
    folder.explore("--suite cwa --runs 10", &[]).exits(0).says("also holds 2 case files");
    let kept = [("attempt-not-revoked".into(), edited), ("copy".into(), case)];
    assert_eq!(folder.explored("ra"), kept);
}

#[test]
fn bad_usage_is_named() {
    let folder = Folder::with("file", "");
    folder.explore("--runs 0", &[]).exits(2).says("--runs");
    folder.explore("--time never", &[]).exits(2).says("a number of seconds");
    folder.explore("--suite other", &[]).exits(2).says("--suite");
    folder.explore("--out file", &[]).exits(2).says("cannot write to file");
}
