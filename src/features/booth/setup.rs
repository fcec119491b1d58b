//! Setting up a booth from the normal game: edit, preview and save its config, and start it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::ColorImage;
use fangyuan_rules::{Error, Text, err, text};

use super::config::BoothConfig;
use super::{ATTRACT, SETUP, supervisor, ui};
use crate::base::platform::FILES;
use crate::base::{Host, Job, Launch, Screen, Storage};
use crate::ui::{Entry, Exhibitor, GuestLanguage, Icon, Register, Slot};

pub fn plugin(app: &mut App) {
    let entry = Entry::new(Slot::Menu, 160, text!("booth-set-up"), Icon::People).goes_to(SETUP);
    app.add_systems(OnEnter(SETUP), open.run_if(not(resource_exists::<Draft>)))
        .add_systems(OnEnter(ATTRACT), begin_preview)
        .add_systems(OnExit(ATTRACT), end_preview)
        .add_screen(SETUP, ui::setup::show)
        .add_entries(entry.offer().run_if(in_state(Screen::HOME)));
}

/// The form's state while the [`BoothConfig`] is being edited.
#[derive(Resource)]
pub struct Draft {
    pub file: PathBuf,
    /// Whether the file exists but could not be read, in which case saving backs it up first.
    is_unreadable: bool,
    /// The logo path that was last read, and the result.
    logo: (String, Result<Option<Arc<ColorImage>>, Error>),
    pub file_dialog: Option<Job<Option<PathBuf>>>,
    /// The result of the last button press.
    pub note: Option<Result<Text, Error>>,
}

fn open(mut commands: Commands, storage: Res<Storage>) {
    let file = storage.dir.path().join("booth/booth.ron");
    let read = if file.exists() { BoothConfig::read(&file) } else { Ok(BoothConfig::default()) };
    let error = read.as_ref().err().map(|cause| err!("plan-unreadable", cause = cause.clone()));
    commands.insert_resource(Draft {
        file,
        is_unreadable: error.is_some(),
        logo: (String::new(), Ok(None)),
        file_dialog: None,
        note: error.map(Err),
    });
    commands.insert_resource(read.unwrap_or_default());
}

impl Draft {
    /// Validates the config, and returns the exhibitor's details to display.
    pub fn check(&mut self, config: &BoothConfig) -> Result<Exhibitor, Error> {
        if self.logo.0 != config.logo {
            self.logo = (config.logo.clone(), config.read_logo(&self.file));
        }
        config.check()?;
        Ok(config.exhibitor(self.logo.1.clone()?))
    }

    pub fn save(&mut self, config: &BoothConfig) -> Result<Text, Error> {
        let in_words = |error: std::io::Error| {
            err!("file-fault", file = self.file.display().to_string(), cause = error.to_string())
        };
        self.file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(in_words)?;
        if self.is_unreadable {
            std::fs::rename(&self.file, self.file.with_extension("old.ron")).map_err(in_words)?;
            self.is_unreadable = false;
        }
        FILES.write(&self.file, config.to_ron())?;
        Ok(text!("exported", file = self.file.display().to_string()))
    }
}

/// Saves the config, starts the booth as a new process, and quits, so that no visitor can reach the
/// normal game behind it.
pub fn start(world: &mut World) {
    world.resource_scope(|world, mut draft: Mut<Draft>| {
        let (saved, launch) = (draft.save(world.resource()), world.resource::<Launch>());
        // Quitting would lose unsaved data, so a failed write stops the start.
        let writer = &world.resource::<Storage>().writer;
        writer.wait();
        let saved = writer.error().map_or(saved, |cause| Err(err!("not-saved", cause = cause)));
        let started = saved.and_then(|saved| match launch.host {
            Host::Window => supervisor::start(&draft.file, launch.dir.path()).map(|()| saved),
            Host::Headless => Ok(saved),
        });
        if started.is_ok() {
            world.write_message(AppExit::Success);
        }
        draft.note = Some(started);
    });
}

fn begin_preview(mut commands: Commands, mut draft: ResMut<Draft>, config: Res<BoothConfig>) {
    commands.insert_resource(draft.check(&config).unwrap_or_default());
    commands.insert_resource(GuestLanguage(config.language));
}

fn end_preview(mut commands: Commands) {
    commands.insert_resource(Exhibitor::default());
    commands.insert_resource(GuestLanguage::default());
}
