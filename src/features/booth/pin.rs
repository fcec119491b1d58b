//! A booth always has a PIN, or a visitor could close it and reach the desktop.

use std::path::Path;

use fangyuan_content::Texts;
use fangyuan_rules::text;
use rand::RngExt;

use super::config::BoothConfig;
use super::{log, supervisor};
use crate::base::platform::dialogs;

/// Generates a PIN if the config has none. It is shown to whoever started the booth and logged, and
/// it survives restarts until the staff close the booth.
pub fn ensure(config: &mut BoothConfig, data: &Path) {
    if config.has_pin() {
        return;
    }
    config.pin = supervisor::pin().unwrap_or_else(|| {
        let pin = rand::rng().random_range(100_000..1_000_000).to_string();
        let news = text!("booth-made-pin", pin = &*pin);
        log::note(&log::path(data), &news);
        dialogs::complain(&Texts::system().say(&news));
        pin
    });
}
