//! The JSON that the specs print, where a copy of them lies beside the project.

use serde_json::Value;

use super::saved::check;
use crate::support::project;

/// Each object that starts a line and is not part of an earlier one, as it is printed.
fn examples(spec: &str) -> Option<Vec<Value>> {
    let text = std::fs::read_to_string(project(&format!("../shared/specs/{spec}"))).ok()?;
    let (mut rest, mut found) = (&*text, Vec::new());
    while let Some(start) = rest.find("\n{") {
        rest = &rest[start + 1..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        values.next().unwrap().unwrap();
        let example;
        (example, rest) = rest.split_at(values.byte_offset());
        found.push(example.into());
    }
    Some(found)
}

#[test]
fn each_example_in_ra_gets_what_it_deserves() {
    let Some(all) = examples("ra-153.1-2.txt") else { return };
    let [request, gate, mandate, packet, template] = &all[..] else { panic!("{all:?}") };
    check(&[request], &[]).exits(0).says("sound (ra-r0)");
    check(&[packet], &[]).exits(0).says("sound (ra-decision-packet)");
    // Section 5.2 leaves out the packet that 7.1 makes mandatory.
    check(&[gate], &[]).faults("RA-7.1.packet", "/human_gate");
    check(&[mandate], &[]).doubts("RA-7.recompute");
    // Its outcome is the list of all four.
    check(&[template], &[]).faults("RA-10.trust-passage", "/outcome");
    check(&[request, gate, mandate], &[])
        .faults("RA-7.1.packet", "/human_gate")
        .says("not checked [RA-7.1.no-broader]")
        .says("not checked [RA-17.14]");
}

#[test]
fn the_example_in_cwa_is_a_valid_profile_that_is_not_fit_to_deploy() {
    let Some(all) = examples("cwa.txt") else { return };
    let [profile] = &all[..] else { panic!("{all:?}") };
    check(&[profile], &[]).doubts("R-20");
    assert!(check(&[profile], &["--deploy"]).broken().contains("R-19"));
}
