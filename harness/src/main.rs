fn main() -> std::process::ExitCode {
    ra_bench::cli::main()
}
