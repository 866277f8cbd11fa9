//! Parses the bundled cases once. That would otherwise be half the work of every start.

#[path = "src/util/yaml_options.rs"]
mod yaml_options;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` does not notice new files by itself.
    println!("cargo::rerun-if-changed=cases");
    let out = env::var("OUT_DIR")?;
    fs::remove_dir_all(&out)?;
    for entry in WalkDir::new("cases") {
        let source = entry?.into_path();
        let parsed = Path::new(&out).join(&source);
        if source.is_dir() {
            fs::create_dir_all(parsed)?;
        } else if let Some(value) = parse(&source) {
            fs::write(parsed, value.to_string())?;
        }
    }
    Ok(())
}

/// A file with a mistake is left to the harness, which says where the mistake is.
fn parse(path: &Path) -> Option<Value> {
    let text = fs::read_to_string(path).ok()?;
    serde_saphyr::from_str_with_options(&text, yaml_options::options()).ok()
}
