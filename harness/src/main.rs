/// A run is mostly JSON values being made and freed, on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ra_bench::cli::main()
}
