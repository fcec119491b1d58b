//! The site's fonts, each fetched when it is first needed. A page cannot read the system's.

use fangyuan_rules::{Error, err};
use wasm_bindgen::prelude::*;

use super::page;
use crate::base::platform::fonts::{SystemFont, has_glyph};
use crate::base::{Job, JobSender, Jobs};

/// The Chinese font, if it is part of the program.
pub const CHINESE: Option<&[u8]> = None;

/// From here on, letters are East Asian.
const FIRST_EASTERN: char = '\u{2e80}';
/// The fonts to try for those, and for the others, the smallest first.
const EASTERN: &[&str] = &["chinese.otf", "eastern.otf"];
const WESTERN: &[&str] = &["western.ttf", "chinese.otf"];

type Sender = JobSender<Result<SystemFont, Error>>;

pub fn start(letters: Vec<char>, jobs: &Jobs) -> Job<Result<SystemFont, Error>> {
    let (job, sender) = jobs.open();
    let (eastern, western) = letters.into_iter().partition(|&letter| letter >= FIRST_EASTERN);
    fetch(vec![(WESTERN, western), (EASTERN, eastern)], sender);
    job
}

/// Takes each list of fonts as far as its letters need.
fn fetch(mut wanted: Vec<(&'static [&'static str], Vec<char>)>, sender: Sender) {
    wanted.retain(|(fonts, letters)| !fonts.is_empty() && !letters.is_empty());
    let Some((fonts, mut letters)) = wanted.pop() else { return };
    let done = move |bytes: Option<Vec<u8>>| {
        if let Some(bytes) = bytes {
            letters.retain(|&letter| !has_glyph(&bytes, 0, letter));
            wanted.push((&fonts[1..], letters));
            sender.send(Ok(SystemFont { name: fonts[0].into(), bytes, index: 0 }));
        } else if fonts == EASTERN {
            sender.send(Err(err!("chinese-font-missing")));
        }
        fetch(wanted, sender);
    };
    page::fetch_font(fonts[0], Closure::once_into_js(done));
}
