//! Keeping the screen from going blank, and the machine from sleeping.

/// Inhibits screen blanking and sleep until it is dropped, or the process ends in any way.
pub struct KeepAwake {
    _inhibitor: Option<keepawake::KeepAwake>,
    #[cfg(target_os = "linux")]
    x11: Option<x11rb::rust_connection::RustConnection>,
}

impl KeepAwake {
    pub fn new() -> Self {
        // On Windows a second request replaces the first, so both are asked for at once. A Linux
        // desktop may grant only one of them.
        let inhibit = |(screen, machine)| {
            let mut request = keepawake::Builder::default();
            request.app_name("Fangyuan").app_reverse_domain("fangyuan").reason("Running a booth");
            request.display(screen).idle(machine).create().ok()
        };
        Self {
            _inhibitor: [(true, true), (true, false), (false, true)].into_iter().find_map(inhibit),
            #[cfg(target_os = "linux")]
            x11: x11rb::connect(None).ok().map(|(connection, _)| connection),
        }
    }

    /// Resets the X server's screen saver timer, for when no desktop environment is running.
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
