//! The organiser's PIN, which every change at the club has to pass.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::text;
use fangyuan_store::Club;

use crate::base::platform::time;
use crate::base::{Redraw, Screen, Stored, UiPhase};
use crate::ui::{Canvas, Entered};

/// How long after the last change the PIN is asked for again.
const UNLOCKED_SECONDS: u64 = 300;

pub fn plugin(app: &mut App) {
    app.init_resource::<Guard>()
        .add_systems(OnEnter(Screen::HOME), lock)
        .add_systems(OnEnter(Screen::PLAY), lock)
        .add_systems(EguiPrimaryContextPass, ask.in_set(UiPhase::Prompts));
}

#[derive(Resource, Default)]
pub struct Guard {
    /// When the organiser last made a change.
    unlocked_at: Option<u64>,
    /// The change that waits for the PIN.
    waiting: Option<CommandQueue>,
    typed: String,
    is_wrong: bool,
}

impl Guard {
    pub fn is_unlocked(&self) -> bool {
        self.unlocked_at.is_some_and(|at| time::unix_seconds().abs_diff(at) < UNLOCKED_SECONDS)
    }
}

pub fn lock(mut guard: ResMut<Guard>) {
    *guard = Guard::default();
}

/// Runs a command now, or once the PIN has been given.
pub fn guarded(change: impl Command<Out = ()>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if world.resource::<Stored<Club>>().roster.pin.is_empty()
            || world.resource::<Guard>().is_unlocked()
        {
            world.resource_mut::<Guard>().unlocked_at = Some(time::unix_seconds());
            change.apply(world);
        } else {
            let mut waiting = CommandQueue::default();
            waiting.push(change);
            world.insert_resource(Guard { waiting: Some(waiting), ..default() });
        }
        world.resource_mut::<Redraw>().request();
    }
}

fn ask(mut canvas: Canvas, mut guard: ResMut<Guard>, club: Res<Stored<Club>>) -> Result {
    if guard.waiting.is_none() {
        return Ok(());
    }
    let (Canvas { contexts, kit, out }, mut is_cancelled) = (&mut canvas, false);
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("organiser")), 420.0, |ui| {
        kit.question(ui, &text!("pin-needed"));
        let field = kit.masked_field(ui, &mut guard.typed, &text!("pin"), ui.available_width());
        if field.entered() {
            (guard.is_wrong, guard.typed) = (true, String::new());
        }
        if guard.typed.is_empty() && !field.has_focus() {
            field.request_focus();
        }
        if guard.is_wrong {
            kit.warning(ui, &text!("pin-wrong"));
        }
        kit.buttons(ui, |ui| is_cancelled = kit.button(&text!("cancel")).pressed(ui));
    });
    if guard.typed == club.roster.pin {
        guard.waiting.iter_mut().for_each(|change| out.commands.append(change));
        *guard = Guard { unlocked_at: Some(time::unix_seconds()), ..default() };
        out.redraw();
    } else if dismissed || is_cancelled {
        *guard = Guard::default();
        out.redraw();
    }
    Ok(())
}
