//! A page in a browser. Its other half is the JavaScript in `web/`.

pub mod dialogs;
pub mod font_search;
pub mod keep_awake;
pub mod speaker;
pub mod threads;

mod page;
mod reader;
mod typing;
mod volume;

use std::ffi::OsString;
use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowResolution};
use bevy_egui::EguiClipboard;
use fangyuan_rules::text;
use fangyuan_store::{DataDir, FileSystem};

use super::{LinkFollowed, Navigated};
use crate::base::{Capabilities, Jobs, Notices, Redraw, Storage};

pub const CAPABILITIES: Capabilities = Capabilities {
    has_files: false,
    runs_programs: false,
    has_threads: false,
    may_listen: false,
    owns_window: false,
    reads_clipboard: false,
    ..Capabilities::ALL
};
pub const FILES: FileSystem = FileSystem::Virtual(&volume::PageFiles);

/// The canvas has this size until it is fitted to the page.
const FIRST_SIZE: u32 = 512;

pub fn plugin(app: &mut App) {
    let mut windows = app.world_mut().query::<&mut Window>();
    for mut window in windows.iter_mut(app.world_mut()) {
        (window.canvas, window.fit_canvas_to_parent) = (Some("#game".into()), true);
        // The usual first size, times a phone's pixel ratio, is more than some can draw.
        window.resolution = WindowResolution::new(FIRST_SIZE, FIRST_SIZE);
        // Lets the browser reload and paste. The page's script blocks the defaults that interfere.
        window.prevent_default_event_handling = false;
    }
    app.init_resource::<speaker::Speaker>()
        .add_plugins((reader::plugin, typing::plugin))
        .add_systems(PreUpdate, take_arrivals)
        .add_systems(PostUpdate, warn_of_storage)
        .add_systems(Last, report_frame.after(crate::base::redraw::ask_for_frames));
}

/// The command line that a page stands for.
pub fn start() -> Vec<OsString> {
    ["fangyuan", "--data-dir", volume::DATA].map(OsString::from).into()
}

/// Bevy's plugins for the browser need no change.
pub fn adapt(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

/// The address of the site that the game is being played on.
pub fn own_site() -> Option<String> {
    Some(page::site_address())
}

/// Tells the page where a reload should return to, and whether Back is the game's or leaves the site.
pub fn keep_place(place: &str, can_go_back: bool) {
    page::keep_place(place, can_go_back);
}

/// If the browser refuses, the page shows the text for the player to copy.
pub fn copy(_: &mut EguiClipboard, text: &str) {
    page::copy_text(text);
}

pub fn export_folder() -> PathBuf {
    volume::DOWNLOADS.into()
}

pub fn picture_folder(_: &DataDir) -> PathBuf {
    export_folder()
}

fn take_arrivals(
    (mut links, mut drops): (MessageWriter<LinkFollowed>, MessageWriter<FileDragAndDrop>),
    (mut navigations, mut notices): (MessageWriter<Navigated>, ResMut<Notices>),
    (window, mut redraw): (Single<Entity, With<PrimaryWindow>>, ResMut<Redraw>),
) {
    navigations.write_batch(page::take_place().map(Navigated::Reloaded));
    if page::take_flag("back") {
        navigations.write(Navigated::Back);
        redraw.request();
    }
    if page::take_flag("copy refused") {
        notices.shown.retain(|notice| !notice.text.id().contains("copied"));
        redraw.request();
    }
    links.write_batch(page::take_link().map(LinkFollowed));
    let dropped =
        |path: String| FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() };
    drops.write_batch(page::take_dropped_files().into_iter().map(dropped));
}

/// Warns each time that storage starts to fail, and makes the page ask before it is closed. Unsaved
/// data stays in memory, and is tried again with each save.
fn warn_of_storage(
    storage: Res<Storage>,
    (mut notices, mut redraw): (ResMut<Notices>, ResMut<Redraw>),
    mut was_failing: Local<bool>,
) {
    let is_failing = storage.writer.error().is_some() || page::is_storage_failing();
    if std::mem::replace(&mut *was_failing, is_failing) == is_failing {
        return;
    }
    let warning = text!("browser-storage");
    notices.shown.retain(|notice| notice.text != warning);
    if is_failing {
        notices.warn(warning);
    }
    page::set_unsaved(is_failing);
    redraw.request();
}

fn report_frame(redraw: Res<Redraw>, jobs: Res<Jobs>) {
    page::frame_drawn(redraw.is_at_rest() && !jobs.are_running());
}
