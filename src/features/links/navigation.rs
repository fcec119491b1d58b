//! A browser's own buttons. Back closes a dialog or leaves a screen, and a reload returns to the same place.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};
use fangyuan_table::Mode;

use crate::base::platform::FILES;
use crate::base::{Navigated, Phase, Screen, Storage, platform};
use crate::game::{ActiveGame, BeginCourse, CurrentCourse, OpenSetup, Playing, lifecycle};
use crate::ui::{Revisitable, WayBack};

pub fn plugin(app: &mut App) {
    let follow = (go_back, come_back).in_set(Phase::Play).after(Playing);
    app.add_systems(Update, follow.run_if(on_message::<Navigated>)).add_systems(Last, keep_place);
}

fn is_covered(context: &mut EguiContext) -> bool {
    context.get_mut().memory(|memory| memory.top_modal_layer().is_some())
}

/// A place is a word for its kind, and then what tells it from others of that kind.
fn keep_place(
    (screen, active, course): (
        Res<State<Screen>>,
        Option<Res<ActiveGame>>,
        Option<Res<CurrentCourse>>,
    ),
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    let place = match active.filter(|_| *screen == Screen::PLAY) {
        Some(active) => match (active.mode(), active.path()) {
            (Mode::Exercise, _) => format!(
                "course {}",
                course.map(|it| it.attempt.course().id.clone()).unwrap_or_default()
            ),
            (_, None) => String::new(),
            (Mode::Play, _) if active.record().is_empty() => {
                format!("setup {}", active.setup().kind.id())
            }
            (Mode::Play, Some(path)) => format!("play {}", path.display()),
            (Mode::Review, Some(path)) => format!("review {}", path.display()),
        },
        None => format!("screen {}", screen.name),
    };
    platform::keep_place(&place, *screen != Screen::HOME || is_covered(&mut context));
}

fn come_back(
    (mut commands, mut navigations): (Commands, MessageReader<Navigated>),
    (screens, storage, mut next): (Res<Revisitable>, Res<Storage>, ResMut<NextState<Screen>>),
) {
    for navigated in navigations.read() {
        let Navigated::Reloaded(place) = navigated else { continue };
        let (kind, name) = place.split_once(' ').unwrap_or_default();
        let path = PathBuf::from(name);
        match kind {
            "screen" => screens.0.iter().filter(|it| it.name == name).for_each(|&it| next.set(it)),
            "course" => fangyuan_learn::course(name)
                .into_iter()
                .for_each(|it| commands.trigger(BeginCourse(it))),
            "setup" => {
                name.parse().into_iter().for_each(|kind| commands.trigger(OpenSetup::of(&kind)))
            }
            _ if !FILES.exists(&path) || !storage.dir.holds_game(&path) => {}
            "review" => commands.queue(lifecycle::open_saved(path, Mode::Review)),
            _ => commands.queue(lifecycle::open_saved(path, Mode::Play)),
        }
    }
}

fn go_back(
    (mut navigations, mut keys): (MessageReader<Navigated>, MessageWriter<EguiInputEvent>),
    egui: Single<(Entity, &mut EguiContext), With<PrimaryEguiContext>>,
    (active, way_back): (Option<Res<ActiveGame>>, Res<WayBack>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    let (entity, mut context) = egui.into_inner();
    if !navigations.read().any(|it| matches!(it, Navigated::Back)) {
        return;
    }
    if is_covered(&mut context) {
        let escape = |pressed| egui::Event::Key {
            key: egui::Key::Escape,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        keys.write_batch(
            [true, false].map(|pressed| EguiInputEvent { context: entity, event: escape(pressed) }),
        );
    } else if *screen != Screen::PLAY || active.is_none_or(|game| game.may_leave()) {
        next.set(
            way_back
                .0
                .as_ref()
                .map(|it| it.0)
                .filter(|back| *screen != *back)
                .unwrap_or(Screen::HOME),
        );
    }
}
