//! A page in a browser. Its other half is the JavaScript in `web/`.

pub mod dialogs;
pub mod font_search;
pub mod keep_awake;
pub mod speaker;
pub mod threads;

mod page;
mod volume;

use std::ffi::OsString;
use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use fangyuan_rules::text;
use fangyuan_store::{DataDir, FileSystem};

use super::LinkFollowed;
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

pub fn plugin(app: &mut App) {
    let mut windows = app.world_mut().query::<&mut Window>();
    for mut window in windows.iter_mut(app.world_mut()) {
        (window.canvas, window.fit_canvas_to_parent) = (Some("#game".into()), true);
        // Lets the browser reload and paste. The page's script blocks the defaults that interfere.
        window.prevent_default_event_handling = false;
    }
    app.init_resource::<speaker::Speaker>()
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

pub fn export_folder() -> PathBuf {
    volume::DOWNLOADS.into()
}

pub fn picture_folder(_: &DataDir) -> PathBuf {
    export_folder()
}

fn take_arrivals(
    (mut links, mut drops): (MessageWriter<LinkFollowed>, MessageWriter<FileDragAndDrop>),
    window: Single<Entity, With<PrimaryWindow>>,
) {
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
    let is_failing = storage.writer.error().is_some();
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
