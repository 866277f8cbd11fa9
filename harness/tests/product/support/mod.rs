mod command;
mod fake;
mod folder;

pub use command::{BINARY, Ran, Server, ra_bench, ra_bench_with, run};
pub use fake::{Fake, ok, refused};
pub use folder::{Folder, project};
