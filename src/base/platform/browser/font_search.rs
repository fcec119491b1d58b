//! The Chinese font, which is fetched when it is first needed. A page cannot read the system's.

use wasm_bindgen::prelude::*;

use super::page;
use crate::base::platform::fonts::SystemFont;
use crate::base::{Job, Jobs};

/// The Chinese font, if it is part of the program.
pub const CHINESE: Option<&[u8]> = None;

/// Fetches the one font that there is, whatever the letters.
pub fn start(_: Vec<char>, jobs: &Jobs) -> Job<SystemFont> {
    let (job, sender) = jobs.open();
    page::fetch_chinese_font(Closure::once_into_js(move |bytes: Option<Vec<u8>>| {
        bytes.map(|bytes| sender.send(SystemFont { name: "chinese".into(), bytes, index: 0 }));
    }));
    job
}
