//! The dialog that sets up a game: who plays, and with which options.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{Game, GameKind, OptionSpec, Setup, Side, message};
use fangyuan_session::TimeControl;
use fangyuan_store::{Club, Progress};

use super::{Draft, chosen, lineup, session_of};
use crate::base::{Choices, GameRng, Settings, Stored};
use crate::game::opening::begin;
use crate::game::ui::forms;
use crate::game::{BeginCourse, GameOption, Mode, Solving, Stakes, StartRated, team};
use crate::ui::{Canvas, Icon, UiKit, style};

/// Minutes for each side, and seconds for each turn.
const CLOCKS: [(u32, u32); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

pub fn show(
    mut canvas: Canvas,
    (mut draft, mut rng): (ResMut<Draft>, ResMut<GameRng>),
    (mut settings, mut progress): (ResMut<Settings>, ResMut<Stored<Progress>>),
    (club, solving): (Res<Stored<Club>>, Res<Solving>),
) -> Result {
    let Some(form) = &mut draft.0 else { return Ok(()) };
    let mut choices = form.choices.take().unwrap_or_else(|| form.recall(&settings, &club.roster));
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let (kind, stakes) = (&form.setup.kind, form.stakes);
    let (usual, has_teams) =
        (Game::new(&Setup::new(kind.clone()))?, *kind == GameKind::BattleGroup);
    let has_engine = settings.engine_for(kind).is_some();
    let offer = format!("offer/{}", kind.id());
    let title = match stakes {
        Stakes::Friendly => kit.game(kind).title,
        Stakes::Rated => kit.say(&message!("club-game")),
        Stakes::Match => kit.say(&message!("club-match")),
    };
    let dismissed = kit.dialog(
        contexts.ctx_mut()?,
        &title,
        if has_teams { 1080.0 } else { 680.0 + 80.0 * f32::from(has_engine) },
        |ui| {
            if stakes == Stakes::Friendly
                && !progress.has(&offer)
                && let Some(lesson) = fangyuan_learn::lessons(kind)
                    .into_iter()
                    .next()
                    .filter(|lesson| !progress.has(&lesson.id))
            {
                kit.field(ui, &kit.say(&message!("lesson-offer")), None, |ui| {
                    is_done = kit
                        .button(&message!("lesson-take"))
                        .icon(Icon::Bulb)
                        .small()
                        .primary(true)
                        .pressed(ui);
                });
                if is_done {
                    out.trigger(BeginCourse(lesson));
                }
            }
            if has_teams {
                lineup::show(
                    ui,
                    kit,
                    &mut choices,
                    stakes,
                    (&club.roster, &form.rankings),
                    has_engine,
                );
            } else {
                two_players(ui, kit, (&form.setup, &usual), &mut choices, has_engine);
                forms::solution(ui, kit, &usual, &solving, out);
            }
            let fault = session_of(chosen(&form.setup, &choices), &choices).err();
            kit.buttons(ui, |ui| {
                let start = kit
                    .button(&message!("start"))
                    .icon(Icon::Play)
                    .primary(true)
                    .enabled(fault.is_none());
                if start.pressed_or_entered(ui)
                    && let Ok(session) = session_of(
                        team::with_lots(chosen(&form.setup, &choices), &mut rng.0),
                        &choices,
                    )
                {
                    settings.setups.insert(form.key().to_owned(), choices.clone());
                    match stakes {
                        Stakes::Friendly => out.run(begin(session, Mode::Play)),
                        _ => out.trigger(StartRated(session, stakes)),
                    }
                    is_done = true;
                }
                is_done |= kit.button(&message!("cancel")).pressed(ui);
                if let Some(fault) = &fault {
                    kit.text(
                        ui,
                        kit.capitalised(fault.message()),
                        style::sans(kit.sizes.caption),
                        kit.palette.amber,
                    );
                }
            });
        },
    );
    form.choices = Some(choices);
    if dismissed || is_done {
        progress.add(&offer);
        draft.0 = None;
        out.redraw();
    }
    Ok(())
}

fn two_players(
    ui: &mut Ui,
    kit: &UiKit,
    (setup, usual): (&Setup, &Game),
    choices: &mut Choices,
    has_engine: bool,
) {
    for side in Side::BOTH {
        forms::player(ui, kit, usual, side, &mut choices.players[side], has_engine);
    }
    clock(ui, kit, &mut choices.clock);
    // A position decides these for itself.
    let is_open = |spec: &OptionSpec| {
        setup.position.is_none()
            || GameOption::OF_THE_START.iter().all(|option| option.name() != spec.name)
    };
    for spec in setup.kind.options().into_iter().filter(is_open) {
        if let Some(value) =
            forms::option(ui, kit, spec, chosen(setup, choices).value(spec), usual.colours())
        {
            choices.options.insert(spec.name.to_owned(), value);
        }
    }
}

pub fn clock(ui: &mut Ui, kit: &UiKit, clock: &mut Option<TimeControl>) {
    let clocks = CLOCKS.map(|(minutes, increment)| {
        (
            Some(TimeControl::new(60 * minutes, increment)),
            message!("clock-control", minutes = minutes, increment = increment),
        )
    });
    kit.choice_field(
        ui,
        &message!("clock"),
        clock,
        [(None, message!("clock-none"))].into_iter().chain(clocks),
    );
}
