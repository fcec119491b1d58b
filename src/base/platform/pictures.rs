//! Saving a part of the window as a PNG.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use bevy::image::ImageFormat;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use fangyuan_rules::{Error, err};

use super::FILES;
use crate::base::{Host, Launch, Notices, Phase, Redraw, Storage};

pub fn plugin(app: &mut App) {
    app.add_message::<SavePicture>();
    // Without a window nothing is drawn, so a picture would be waited for in vain.
    if app.world().resource::<Launch>().host == Host::Window {
        app.add_systems(Update, take.in_set(Phase::Input));
    }
}

/// Saves this area of the window, in physical pixels, into the data folder's `pictures` or as a
/// download.
#[derive(Message)]
pub struct SavePicture(pub Rect);

fn take(
    mut commands: Commands,
    mut requests: MessageReader<SavePicture>,
    awaited: Query<(), With<Screenshot>>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(&SavePicture(area)) = requests.read().last() {
        commands.spawn(Screenshot::primary_window()).observe(
            move |shot: On<ScreenshotCaptured>,
                  storage: Res<Storage>,
                  mut notices: ResMut<Notices>| {
                match save(&shot.image, area.as_urect(), &super::picture_folder(&storage.dir)) {
                    Ok(path) => notices.tell_saved(&path),
                    Err(error) => notices.warn(error),
                }
            },
        );
    }
    // The picture comes back from the graphics card some frames later.
    if !awaited.is_empty() {
        redraw.request();
    }
}

fn save(window: &Image, area: URect, folder: &Path) -> Result<PathBuf, Error> {
    let encode = || -> Result<_, Box<dyn std::error::Error>> {
        let format = ImageFormat::Png.as_image_crate_format().ok_or("PNG")?;
        let whole = window.clone().try_into_dynamic()?;
        let part = whole.crop_imm(area.min.x, area.min.y, area.width(), area.height());
        let mut png = Cursor::new(Vec::new());
        part.to_rgb8().write_to(&mut png, format)?;
        if super::CAPABILITIES.has_files {
            std::fs::create_dir_all(folder)?;
        }
        Ok(png.into_inner())
    };
    let png = encode().map_err(|error| {
        err!("file-fault", file = folder.display().to_string(), cause = error.to_string())
    })?;
    let day = fangyuan_store::today();
    let mut paths = (1_u32..).map(|number| folder.join(format!("{day}-{number}.png")));
    let path = paths.find(|path| !path.exists()).expect("some number is free");
    FILES.write(&path, png).map(|()| path)
}
