use ra_bench_schemas::protocol::ra::{self, World};

use crate::corpus::{Document, Files};

pub const FILE_NAME: &str = "world.yaml";

pub fn default_world() -> World {
    let document = Document::read(&Files::bundled(), &format!("{}/{FILE_NAME}", ra::SUITE));
    document.and_then(|world| world.root().decode()).expect("the bundled world is valid")
}
