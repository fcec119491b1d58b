//! The end of a puzzle run against the clock.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::text;
use fangyuan_store::Journal;

use crate::base::{Screen, Stored, UiPhase};
use crate::game::{RUN_TIME, Streak};
use crate::ui::{Canvas, Icon, speech, style};

pub fn plugin(app: &mut App) {
    let is_timed = |streak: Option<Res<Streak>>| streak.is_some_and(|it| it.left.is_some());
    let forget = |mut commands: Commands| commands.remove_resource::<Streak>();
    app.add_systems(Last, keep_best.run_if(is_timed))
        .add_systems(OnExit(Screen::PLAY), forget.run_if(is_timed))
        .add_systems(EguiPrimaryContextPass, show_end.in_set(UiPhase::Prompts).run_if(is_timed));
}

/// The best is kept as it grows, so that a run which is cut short counts too.
fn keep_best(streak: Res<Streak>, mut journal: ResMut<Stored<Journal>>) {
    if streak.solved > journal.of(streak.kind.id()).best_run {
        journal.of_mut(streak.kind.id()).best_run = streak.solved;
    }
}

fn show_end(mut canvas: Canvas, streak: Res<Streak>, journal: Res<Stored<Journal>>) -> Result {
    if !streak.is_over {
        return Ok(());
    }
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("run-over")), 420.0, |ui| {
        let score = kit.say(&text!("run-score", solved = streak.solved));
        speech::announce(ui.ctx(), "score", &score);
        kit.text(ui, score, style::bold(kit.sizes.score), kit.palette.gold);
        let best = journal.of(streak.kind.id()).best_run.max(streak.solved);
        kit.paragraph(ui, kit.say(&text!("run-best", best = best)));
        kit.buttons(ui, |ui| {
            if kit
                .button(&text!("run-again"))
                .icon(Icon::Reset)
                .primary(true)
                .pressed_or_entered(ui)
            {
                out.run(Streak::begin(streak.kind.clone(), Some(RUN_TIME)));
            }
            is_done = kit.button(&text!("close")).pressed(ui);
        });
    });
    if dismissed || is_done {
        out.go_to(Screen::HOME);
    }
    Ok(())
}
