//! The game's entry point.

// On Windows, a game opens no console window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    fangyuan::run()
}
