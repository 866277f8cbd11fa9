//! Each stepped suite finds named faults with no bundled case, and none in the reference.

use crate::support::{Folder, faulty};

#[track_caller]
fn finds(suite: &str, fault: &str) {
    let (folder, command) = (Folder::new(), faulty(&[fault]));
    let target = ["--exec", &command];
    folder.explore(&format!("--suite {suite} --fail-fast"), &target).exits(1);
    folder.replays(&target);
    folder.ra_bench(&["case", "lint", super::OUT]).exits(0);
}

#[test]
fn the_reference_comes_through_signed_prompts_and_action_requests() {
    let ran = Folder::new().explore("--suite sgs --suite action --runs 40", &[]).exits(0);
    ran.says("sgs: 0 findings in 40 runs").says("action: 0 findings in 40 runs");
}

#[test]
fn a_fault_in_signed_prompts_is_found() {
    finds("sgs", "sgs-signers-cached");
}

#[test]
fn a_fault_in_action_requests_is_found() {
    finds("action", "lost-approval-ignored");
}
