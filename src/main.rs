//! The game's entry point.

fn main() -> std::process::ExitCode {
    fangyuan::run()
}
