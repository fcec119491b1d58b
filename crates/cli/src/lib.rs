//! `fangyuan-cli`: the rules, the computer and saved games, without a window.

mod args;
mod bench;
mod build_id;
mod club;
mod commands;
mod engine;
mod json;
mod matches;
mod picture;
mod progress;
mod records;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use fangyuan_content::Texts;
use fangyuan_rules::{Text, text};

use commands::Failure;
pub use engine::dry_run;

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    let mut out = io::stdout();
    match commands::run(args::Command::parse(), &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => tell(&text!("output-failed", cause = error.to_string())),
        Err(Failure::Refused(error)) => tell(error.text()),
    }
    ExitCode::FAILURE
}

/// Writes a sentence to standard error, if that is still open.
fn tell(message: &Text) {
    writeln!(io::stderr(), "fangyuan-cli: {}", Texts::system().say(message)).ok();
}
