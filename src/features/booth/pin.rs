//! A booth always has a PIN, or a visitor could close it and reach the desktop.

use std::path::Path;

use fangyuan_content::Texts;
use fangyuan_rules::text;
use rand::RngExt;

use super::plan::Plan;
use super::{log, supervisor};
use crate::base::platform::dialogs;

/// Gives a PIN to a plan that has none. A new one is told to whoever has started the booth, and
/// noted in its log, and it lasts until the staff close the booth.
pub fn ensure(plan: &mut Plan, data: &Path) {
    if plan.has_pin() {
        return;
    }
    plan.pin = supervisor::pin().unwrap_or_else(|| {
        let pin = rand::rng().random_range(100_000..1_000_000).to_string();
        let news = text!("booth-made-pin", pin = &*pin);
        log::note(&log::path(data), &news);
        dialogs::complain(&Texts::system().say(&news));
        pin
    });
}
