//! The dialog that sets up a game: who plays, and with which options.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::Ui;
use fangyuan_learn::Learner;
use fangyuan_rules::{Game, OptionSpec, Setup, Side, text};
use fangyuan_store::{Club, History, Journal, Progress};
use fangyuan_table::Mode;
use rand::prelude::*;

use super::{Draft, Form, chosen, clock, drills, handicap, lineup, names, opponent, session_of};
use crate::base::{Choices, GameRng, Settings, Stored};
use crate::game::lifecycle::begin;
use crate::game::{BeginCourse, GameOption, Solving, Stakes, StartRated, team};
use crate::hud::forms;
use crate::ui::layout::row;
use crate::ui::{Canvas, Fold, Icon, UiKit, style};

/// Every choice, in place of the opponent alone.
const OPTIONS: Fold = Fold("more options");

pub fn show(
    mut canvas: Canvas,
    (mut draft, mut rng): (ResMut<Draft>, ResMut<GameRng>),
    (mut settings, mut progress): (ResMut<Settings>, ResMut<Stored<Progress>>),
    (club, solving): (Res<Stored<Club>>, Res<Solving>),
    (history, journal): (Res<Stored<History>>, Res<Stored<Journal>>),
) -> Result {
    let Some(form) = &mut draft.0 else { return Ok(()) };
    if form.choices.is_none() {
        OPTIONS.set_open(canvas.contexts.ctx_mut()?, false);
    }
    let learner = Learner { progress: &progress, history: &history, journal: &journal };
    let recall = |form: &Form| form.recall(&settings, &club.roster, learner);
    let (mut choices, mut odds) =
        (form.choices.take().unwrap_or_else(|| recall(form)), form.handicap);
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let (kind, stakes) = (&form.setup.kind, form.stakes);
    let (usual, has_teams) = (Game::new(&Setup::new(kind.clone()))?, kind.profile().has_teams);
    let has_engine = settings.engine_for(kind).is_some();
    let offer = format!("offer/{}", kind.id());
    let title = match stakes {
        Stakes::Friendly => kit.locale.game_as_set_up(&chosen(&form.setup, &choices)).title,
        Stakes::Rated => kit.say(&text!("club-game")),
        Stakes::Match => kit.say(&text!("club-match")),
    };
    let context = contexts.ctx_mut()?;
    let is_simple = stakes == Stakes::Friendly && opponent::pairing(&choices).is_some();
    let is_short = is_simple && !OPTIONS.is_open(context);
    OPTIONS.set_open(context, !is_short);
    let width = match has_teams {
        _ if is_short => 700.0,
        true => 1080.0,
        false => 840.0 + 80.0 * f32::from(has_engine),
    };
    let dismissed = kit.dialog(context, &title, width, |ui| {
        if stakes == Stakes::Friendly
            && !progress.has(&offer)
            && let Some(lesson) = fangyuan_learn::lessons(kind)
                .into_iter()
                .next()
                .filter(|lesson| !progress.has(&lesson.id))
        {
            kit.field(ui, &kit.say(&text!("lesson-offer")), None, |ui| {
                is_done = kit.button(&text!("lesson-take")).icon(Icon::Bulb).small().pressed(ui);
            });
            if is_done {
                out.trigger(BeginCourse(lesson));
            }
        }
        let (setup, pairing) = (chosen(&form.setup, &choices), opponent::pairing(&choices));
        let summary = |ui: &mut Ui, choices: &Choices| {
            if let Some((own, _)) = pairing.filter(|_| is_short) {
                kit.paragraph(ui, opponent::summary(kit, (&setup, &usual), choices, own, odds));
            }
        };
        let more_options = |ui: &mut Ui| {
            if is_simple {
                OPTIONS.toggle(ui, kit.button(&text!("more-options")).icon(Icon::Sliders).quiet());
            }
        };
        // On a phone the opponents fill the screen, and would hide whatever came after them.
        if kit.layout.is_column {
            summary(ui, &choices);
            more_options(ui);
        }
        if is_short {
            opponent::show(ui, kit, (kind, &usual), learner, &mut choices);
            if !kit.layout.is_column {
                summary(ui, &choices);
            }
            is_done |= drills::show(ui, kit, kind, learner, out);
        } else if has_teams {
            let club = (&club.roster, &form.rankings);
            lineup::show(ui, kit, &mut choices, stakes, club, has_engine);
        } else {
            for side in Side::BOTH.into_iter().filter(|_| stakes == Stakes::Friendly) {
                forms::player(ui, kit, &usual, side, &mut choices.players[side], has_engine);
            }
            names::show(ui, kit, usual.colours(), &mut choices, &club.roster, stakes);
            options(ui, kit, (&form.setup, &usual), &mut choices);
            forms::solution(ui, kit, &usual, &solving, out);
        }
        if !is_short && stakes == Stakes::Friendly {
            let stronger = pairing.map_or(Side::First, |(own, _)| !own);
            let setup = chosen(&form.setup, &choices);
            handicap::show(ui, kit, (&setup, usual.colours()), stronger, &mut odds);
        }
        let error = session_of(chosen(&form.setup, &choices), &choices).err();
        if !kit.layout.is_column {
            more_options(ui);
        }
        if stakes == Stakes::Friendly && kit.layout.is_column && !is_short {
            kit.switch_field(ui, &text!("setup-random"), &mut choices.random_sides);
        }
        kit.buttons(ui, |ui| {
            let start =
                kit.button(&text!("play")).icon(Icon::Play).primary(true).enabled(error.is_none());
            if start.pressed_or_entered(ui)
                && let setup = team::with_lots(chosen(&form.setup, &choices), &mut rng.0)
                && let Ok(session) = session_of(
                    odds.into_iter().fold(setup, |setup, odds| odds.applied_to(setup)),
                    &choices,
                )
            {
                settings.setups.insert(form.key(), choices.clone());
                match stakes {
                    Stakes::Friendly
                        if choices.random_sides && odds.is_none() && rng.0.random() =>
                    {
                        out.run(begin(session.rematch(true), Mode::Play))
                    }
                    Stakes::Friendly => out.run(begin(session, Mode::Play)),
                    _ => out.trigger(StartRated(session, stakes)),
                }
                is_done = true;
            }
            is_done |= kit.button(&text!("cancel")).pressed(ui);
            if let Some(error) = &error {
                kit.text(
                    ui,
                    kit.capitalised(error.text()),
                    style::sans(kit.sizes.caption),
                    kit.palette.amber,
                );
            } else if stakes == Stakes::Friendly && !kit.layout.is_column && !is_short {
                random_sides(ui, kit, &mut choices.random_sides);
            }
        });
    });
    (form.choices, form.handicap) = (Some(choices), odds);
    if dismissed || is_done {
        progress.add(&offer);
        draft.0 = None;
        out.redraw();
    }
    Ok(())
}

/// The switch at the left of the dialog's buttons.
fn random_sides(ui: &mut Ui, kit: &UiKit, is_on: &mut bool) {
    let (ui, name) = (&mut row(ui, ui.max_rect()), kit.say(&text!("setup-random")));
    *is_on = kit.switch(ui, *is_on, &name).unwrap_or(*is_on);
    kit.line(ui, name, style::sans(kit.sizes.body), kit.palette.text);
}

fn options(ui: &mut Ui, kit: &UiKit, (setup, usual): (&Setup, &Game), choices: &mut Choices) {
    clock::show(ui, kit, &mut choices.clock);
    // A custom position overrides the options that shape the start.
    let is_open = |spec: &OptionSpec| {
        setup.position.is_none()
            || GameOption::START_OPTIONS.iter().all(|option| option.name() != spec.name)
    };
    for spec in setup.kind.options().into_iter().filter(is_open) {
        if let Some(value) =
            forms::option(ui, kit, spec, chosen(setup, choices).value(spec), usual.colours())
        {
            choices.options.insert(spec.name.to_owned(), value);
        }
    }
}
