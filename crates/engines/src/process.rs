//! A child process as two streams of lines, neither of which can block the caller.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, iter, thread};

/// A longer line is cut into pieces, so that a program cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;
/// The unread lines at which the program is made to wait.
const BACKLOG: usize = 256;

#[derive(Debug)]
pub(crate) struct Process {
    child: Child,
    input: Sender<String>,
    pub output: Receiver<String>,
}

impl Process {
    pub fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let mut stdin = child.stdin.take().expect("the input is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (input, commands) = mpsc::channel::<String>();
        let (replies, output) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            commands.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || {
            iter::from_fn(|| read_line(&mut stdout)).try_for_each(|line| replies.send(line))
        });
        Ok(Self { child, input, output })
    }

    /// Sends one line. If the program has ended, the next read finds that out.
    pub fn send(&self, line: &str) {
        self.input.send(line.replace(char::is_control, " ") + "\n").ok();
    }
}

/// Bytes that are not UTF-8 are replaced, since engines often write their authors in Latin-1.
pub(crate) fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = output.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned())
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killing a wrapper script does not kill the engine that it started, so `quit` comes first.
        self.send("quit");
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
