//! `fangyuan-cli`. Its code is a library, which the fuzz targets link too.

fn main() -> std::process::ExitCode {
    fangyuan_cli::main()
}
