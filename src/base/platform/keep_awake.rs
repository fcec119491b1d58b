//! Keeping the screen from going blank.

use std::process::{Child, Command, Stdio};

/// Each desktop's own program, which holds the screen on for as long as `cat` reads our pipe.
const INHIBITORS: [&[&str]; 4] = [
    &["gnome-session-inhibit", "--inhibit", "idle:suspend", "cat"],
    &["kde-inhibit", "--screenSaver", "--power", "cat"],
    &["systemd-inhibit", "--what=idle:sleep", "--who=Fangyuan", "cat"],
    &["caffeinate", "-di", "cat"],
];

pub struct KeepAwake {
    _inhibitors: Vec<Child>,
    #[cfg(target_os = "linux")]
    x11: Option<x11rb::rust_connection::RustConnection>,
}

impl KeepAwake {
    /// Asks whichever desktop is there.
    pub fn new() -> Self {
        let start = |words: &[&str]| {
            Command::new(words[0])
                .args(&words[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .ok()
        };
        Self {
            _inhibitors: INHIBITORS.into_iter().filter_map(start).collect(),
            #[cfg(target_os = "linux")]
            x11: x11rb::connect(None).ok().map(|(connection, _)| connection),
        }
    }

    /// A bare X server has no desktop to ask, but starts its own timer again when it is told to.
    pub fn nudge(&mut self) {
        #[cfg(target_os = "linux")]
        {
            use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
            self.x11.take_if(|x11| {
                !x11.force_screen_saver(ScreenSaver::RESET)
                    .is_ok_and(|request| request.check().is_ok())
            });
        }
    }
}
