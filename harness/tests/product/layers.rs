//! The layers of harness/src, and that no import points up.

use walkdir::WalkDir;

use crate::support::project;

/// From the top.
const LAYERS: [&str; 8] = ["cli", "tools", "suites", "report", "run", "corpus", "model", "util"];

#[test]
fn a_module_uses_only_its_own_layer_and_those_below() {
    let source = project("harness/src");
    let mut upward = Vec::new();
    for entry in WalkDir::new(&source).min_depth(1).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap();
        let top = path.iter().next().unwrap();
        if top == "lib.rs" || top == "main.rs" {
            continue;
        }
        let rank = LAYERS.iter().position(|layer| top == *layer);
        let rank = rank.unwrap_or_else(|| panic!("{} is in no layer", path.display()));
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let text = std::fs::read_to_string(entry.path()).unwrap();
        // These two are the ways out of a layer, so each has to name the next one outright.
        let to_the_root = "super::".repeat(entry.depth() - usize::from(path.ends_with("mod.rs")));
        for way_out in ["crate::", &to_the_root] {
            for rest in text.split(way_out).skip(1) {
                let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                if !LAYERS[rank..].contains(&name) {
                    upward.push(format!("{}: {way_out}{name}", path.display()));
                }
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}
