//! Keeping the screen from going blank, and the machine from sleeping.

/// Inhibits screen blanking and sleep until it is dropped, or the process ends in any way.
pub struct KeepAwake {
    _inhibitors: [Option<keepawake::KeepAwake>; 2],
    #[cfg(target_os = "linux")]
    x11: Option<x11rb::rust_connection::RustConnection>,
}

impl KeepAwake {
    pub fn new() -> Self {
        // The two inhibitors are requested separately, since a desktop may grant only one.
        let inhibit = |is_for_screen: bool| {
            let mut request = keepawake::Builder::default();
            request.app_name("Fangyuan").app_reverse_domain("fangyuan").reason("Running a booth");
            request.display(is_for_screen).idle(!is_for_screen).create().ok()
        };
        Self {
            _inhibitors: [true, false].map(inhibit),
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
