//! Setting a booth up in the owner's game: its plan is edited, previewed, written and started.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::ColorImage;
use fangyuan_rules::{Error, Text, err, text};

use super::plan::Plan;
use super::{ATTRACT, SETUP, supervisor, ui};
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

/// What goes with the [`Plan`] while it is being edited.
#[derive(Resource)]
pub struct Draft {
    pub file: PathBuf,
    /// Whether the file is there but could not be read, so that it has to be kept.
    is_unreadable: bool,
    /// The logo's path as it was last read, and what came of that.
    logo: (String, Result<Option<Arc<ColorImage>>, Error>),
    pub browser: Option<Job<Option<PathBuf>>>,
    /// What came of the last thing that was tried.
    pub note: Option<Result<Text, Error>>,
}

fn open(mut commands: Commands, storage: Res<Storage>) {
    let file = storage.dir.path().join("booth/booth.ron");
    let read = if file.exists() { Plan::read(&file) } else { Ok(Plan::default()) };
    let error = read.as_ref().err().map(|cause| err!("plan-unreadable", cause = cause.clone()));
    commands.insert_resource(Draft {
        file,
        is_unreadable: error.is_some(),
        logo: (String::new(), Ok(None)),
        browser: None,
        note: error.map(Err),
    });
    commands.insert_resource(read.unwrap_or_default());
}

impl Draft {
    /// What the plan shows of the exhibitor, or why it cannot run.
    pub fn check(&mut self, plan: &Plan) -> Result<Exhibitor, Error> {
        if self.logo.0 != plan.logo {
            self.logo = (plan.logo.clone(), plan.read_logo(&self.file));
        }
        plan.check()?;
        Ok(plan.exhibitor(self.logo.1.clone()?))
    }

    pub fn save(&mut self, plan: &Plan) -> Result<Text, Error> {
        let in_words = |error: std::io::Error| {
            err!("file-fault", file = self.file.display().to_string(), cause = error.to_string())
        };
        self.file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(in_words)?;
        if self.is_unreadable {
            std::fs::rename(&self.file, self.file.with_extension("old.ron")).map_err(in_words)?;
            self.is_unreadable = false;
        }
        fangyuan_store::write_file(&self.file, plan.to_ron())?;
        Ok(text!("exported", file = self.file.display().to_string()))
    }
}

/// Saves the plan, and hands the screen over to its booth. The owner's game ends, so that no
/// visitor finds it behind.
pub fn start(world: &mut World) {
    world.resource_scope(|world, mut draft: Mut<Draft>| {
        let (saved, launch) = (draft.save(world.resource()), world.resource::<Launch>());
        // Whatever is still unsaved would end with the owner's game.
        let writer = &world.resource::<Storage>().writer;
        writer.wait();
        let saved = writer.trouble().map_or(saved, |cause| Err(err!("not-saved", cause = cause)));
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

fn begin_preview(mut commands: Commands, mut draft: ResMut<Draft>, plan: Res<Plan>) {
    commands.insert_resource(draft.check(&plan).unwrap_or_default());
    commands.insert_resource(GuestLanguage(plan.language));
}

fn end_preview(mut commands: Commands) {
    commands.insert_resource(Exhibitor::default());
    commands.insert_resource(GuestLanguage::default());
}
