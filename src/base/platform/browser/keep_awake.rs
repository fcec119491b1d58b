//! Only a booth keeps the screen awake, and a browser has none.

pub struct KeepAwake;

impl KeepAwake {
    pub fn new() -> Self {
        Self
    }

    pub fn nudge(&mut self) {}
}
