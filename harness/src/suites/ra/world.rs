use ra_bench_schemas::protocol::FACTS_PATH;
use ra_bench_schemas::protocol::ra::{self, World};

use crate::corpus::{Document, Files};

pub const FILE_NAME: &str = "world.yaml";

pub fn is_a_source(path: &str) -> bool {
    path.strip_prefix(FACTS_PATH).is_some_and(|name| !name.is_empty())
}

pub fn default_world() -> World {
    let document = Document::read(&Files::bundled(), &format!("{}/{FILE_NAME}", ra::SUITE));
    document.and_then(|world| world.root().decode()).expect("the bundled world is valid")
}
