//! The browser's file picker, and the page's error message.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use fangyuan_content::Texts;
use fangyuan_rules::Text;
use wasm_bindgen::prelude::*;

use super::page;
use crate::base::jobs::{Job, Jobs};

/// Does nothing, since the page always shows failures.
pub fn use_message_boxes() {}

/// Reports a failure that the game cannot show.
pub fn complain(text: &str) {
    page::show_failure(text);
}

pub use complain as show_unless_printed;

/// Reports a fatal error, and aborts.
pub fn give_up(message: &Text) -> ! {
    complain(&Texts::system().say(message));
    std::process::abort()
}

/// Asks for a file. A page can only open one: what it writes is a download.
#[derive(SystemParam)]
pub struct FilePicker<'w>(Res<'w, Jobs>);

impl FilePicker<'_> {
    pub fn pick_record(&self) -> Job<Option<PathBuf>> {
        let (job, sender) = self.0.open();
        let done = move |path: Option<String>| _ = sender.send(path.map(PathBuf::from));
        page::pick_file(Closure::once_into_js(done));
        job
    }

    pub fn pick_list(&self) -> Job<Option<PathBuf>> {
        self.pick_record()
    }

    pub fn pick_picture(&self) -> Job<Option<PathBuf>> {
        self.nothing()
    }

    pub fn pick_program(&self) -> Job<Option<PathBuf>> {
        self.nothing()
    }

    pub fn pick_folder(&self) -> Job<Option<PathBuf>> {
        self.nothing()
    }

    pub fn pick_destination(&self, _: &Path) -> Job<Option<PathBuf>> {
        self.nothing()
    }

    fn nothing(&self) -> Job<Option<PathBuf>> {
        self.0.start(|sender| _ = sender.send(None))
    }
}
