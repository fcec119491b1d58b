//! The question before quitting, while something could not be saved.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::{Error, text};

use crate::base::platform::FILES;
use crate::base::{FilePicker, Redraw, Storage, UiPhase, platform};
use crate::hud::path_field::PathField;
use crate::ui::Canvas;

pub fn plugin(app: &mut App) {
    let ask = ask.in_set(UiPhase::Prompts).run_if(resource_exists::<Unsaved>);
    app.add_systems(PreUpdate, intercept_close.run_if(on_message::<WindowCloseRequested>))
        .add_systems(EguiPrimaryContextPass, ask);
}

/// This resource exists while the quit prompt is open.
#[derive(Resource)]
struct Unsaved {
    /// Why the last attempt to save has failed.
    cause: Error,
    games: usize,
    folder: PathField,
}

/// Removes a request to close the window before Bevy acts on it, if anything is unsaved.
fn intercept_close(
    (mut commands, mut requests): (Commands, ResMut<Messages<WindowCloseRequested>>),
    window: Single<Entity, With<PrimaryWindow>>,
    (storage, mut redraw): (Res<Storage>, ResMut<Redraw>),
) {
    if requests.get_cursor().read(&requests).all(|request| request.window != *window) {
        return;
    }
    storage.writer.wait();
    if let Some(cause) = storage.writer.error() {
        requests.clear();
        let games = storage.dir.unsaved_games(&storage.writer).len();
        let folder = PathField::new(&platform::export_folder());
        commands.insert_resource(Unsaved { cause, games, folder });
        redraw.request();
    }
}

fn ask(
    mut canvas: Canvas,
    picker: FilePicker,
    (mut unsaved, storage): (ResMut<Unsaved>, Res<Storage>),
) -> Result {
    let (Canvas { contexts, kit, out }, mut stays) = (&mut canvas, false);
    let Unsaved { cause, games, folder } = &mut *unsaved;
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("unsaved")), 640.0, |ui| {
        kit.question(ui, &text!("unsaved-text", games = *games));
        kit.warning(ui, cause.text());
        if *games > 0 {
            folder.show(ui, kit, &text!("unsaved-folder"), |_| picker.pick_folder());
        }
        kit.buttons(ui, |ui| {
            let save = kit.button(&text!("unsaved-save")).primary(true);
            if *games > 0 && save.enabled(!folder.text.trim().is_empty()).pressed(ui) {
                match save_in(&folder.path(), &storage) {
                    Ok(()) => out.send(AppExit::Success),
                    Err(error) => *cause = error,
                }
            }
            stays = kit.button(&text!("cancel")).pressed(ui);
            if kit.button(&text!("unsaved-quit")).pressed(ui) {
                out.send(AppExit::Success);
            }
        });
    });
    if dismissed || stays {
        out.run(|world: &mut World| _ = world.remove_resource::<Unsaved>());
    }
    Ok(())
}

fn save_in(folder: &Path, Storage { dir, writer }: &Storage) -> Result<(), Error> {
    dir.unsaved_games(writer).iter().try_for_each(|path| {
        let text = fangyuan_store::game_to_ron(&dir.open_game(path, writer)?);
        FILES.write_games(&folder.join(path.file_name().unwrap_or_default()), text)
    })
}
