//! The dialog that sets up a game: who plays, and with which options.

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{
    BySide, Colour, Game, GameKind, Message, OptionSpec, Setup, Side, Values, message,
};
use fangyuan_session::{Level, Player, Session, TimeControl};

use super::canvas::Canvas;
use super::widgets::Icon;
use crate::Screen;
use crate::launch::Storage;
use crate::look::Look;
use crate::play::Sitting;
use crate::settings::{Choices, Settings};

/// Minutes for each side, and seconds for each turn.
const CLOCKS: [(u32, u32); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

/// The game being set up, and the choices so far once the dialog has recalled them.
#[derive(Resource, Default)]
pub struct Draft(Option<(GameKind, Option<Choices>)>);

impl Draft {
    pub fn open(&mut self, kind: &GameKind) {
        self.0 = Some((kind.clone(), None));
    }
}

/// The game's last choices, less any option that it no longer takes.
fn recalled(kind: &GameKind, settings: &Settings) -> Choices {
    let mut choices = settings.setups.get(kind.id()).cloned().unwrap_or_default();
    if Game::new(&setup(kind, &choices)).is_err() {
        choices.options.clear();
    }
    choices
}

fn setup(kind: &GameKind, choices: &Choices) -> Setup {
    let mut setup = Setup::new(kind.clone());
    setup.options.clone_from(&choices.options);
    setup
}

pub fn show(
    mut canvas: Canvas,
    mut draft: ResMut<Draft>,
    mut settings: ResMut<Settings>,
    storage: Res<Storage>,
) -> Result {
    let Some((kind, choices)) = &mut draft.0 else { return Ok(()) };
    let choices = choices.get_or_insert_with(|| recalled(kind, &settings));
    let (Canvas { contexts, look, out }, mut is_done) = (&mut canvas, false);
    let colours = Game::new(&Setup::new(kind.clone()))?.colours();
    let dismissed = look.dialog(contexts.ctx_mut()?, &look.game(kind).title, 680.0, |ui| {
        for side in Side::BOTH {
            let about = if side == Side::First {
                message!("setup-starts")
            } else {
                message!("setup-levels")
            };
            seat(ui, look, colours[side], Some(look.say(&about)), &mut choices.players[side]);
        }
        let clocks = CLOCKS.map(|(minutes, increment)| {
            (
                Some(TimeControl::new(60 * minutes, increment)),
                message!("clock-control", minutes = minutes, increment = increment),
            )
        });
        look.choice_field(
            ui,
            &message!("clock"),
            &mut choices.clock,
            [(None, message!("clock-none"))].into_iter().chain(clocks),
        );
        for spec in kind.options() {
            if let Some(value) = option(ui, look, spec, setup(kind, choices).value(spec), colours) {
                choices.options.insert(spec.name.to_owned(), value);
            }
        }
        let session = Session::new(setup(kind, choices), choices.players);
        if let Err(fault) = &session {
            look.warning(ui, fault.message());
        }
        look.buttons(ui, |ui| {
            let start = look
                .button(&message!("start"))
                .icon(Icon::Play)
                .primary(true)
                .enabled(session.is_ok());
            if let (true, Ok(session)) = (start.pressed_or_entered(ui), session) {
                settings.setups.insert(kind.id().to_owned(), choices.clone());
                out.commands
                    .insert_resource(Sitting::new(session.timed(choices.clock), &storage.dir));
                out.go_to(Screen::Play);
                is_done = true;
            }
            is_done |= look.button(&message!("cancel")).pressed(ui);
        });
    });
    if dismissed || is_done {
        draft.0 = None;
        out.redraw();
    }
    Ok(())
}

/// The row that chooses who plays a side.
pub fn seat(ui: &mut Ui, look: &Look, colour: Colour, about: Option<String>, player: &mut Player) {
    look.field(ui, &look.say(&colour.name()), about, |ui| {
        let computers =
            Level::all().map(|level| (Player::Computer(level), level.number().to_string()));
        let level = look.choice(ui, player, computers);
        let is_computer = *player != Player::Person;
        let kinds = [(false, message!("person")), (true, message!("setup-computer"))];
        let kind = look.choice(
            ui,
            &is_computer,
            kinds.map(|(is_computer, name)| (is_computer, look.say(&name))),
        );
        *player = match kind {
            Some(false) => Player::Person,
            Some(true) if !is_computer => Player::Computer(Level::default()),
            _ => level.unwrap_or(*player),
        };
    });
}

/// One option's row. Returns its new value when it is changed.
fn option(
    ui: &mut Ui,
    look: &Look,
    spec: OptionSpec,
    value: &str,
    colours: BySide<Colour>,
) -> Option<String> {
    let words = |suffix: &str| look.try_say(&Message::new(format!("option-{}{suffix}", spec.name)));
    let name = words("").unwrap_or_else(|| spec.name.to_owned());
    let number = |text: &str| text.parse().unwrap_or(0);
    let mut changed = None;
    look.field(ui, &name, words("-about"), |ui| {
        changed = match spec.values {
            Values::Flag => look.switch(ui, value == "true", &name).map(|is_on| is_on.to_string()),
            Values::Words(all) => {
                let named = all.iter().map(|&word| {
                    (word, words(&format!("-{word}")).unwrap_or_else(|| word.to_owned()))
                });
                look.choice(ui, &value, named).map(str::to_owned)
            }
            Values::Number(min, max) => {
                look.stepper(ui, number(value), min..=max, &name).map(|n| n.to_string())
            }
            Values::NumberOr(max, _) => {
                look.stepper(ui, number(value), 0..=max, &name).map(|n| n.to_string())
            }
            Values::Pair(max) => value.split_once('-').and_then(|(first, second)| {
                let mut step = |side: Side, text| {
                    let colour = look.say(&colours[side].name());
                    let stepped = look.stepper(ui, number(text), 0..=max, &colour);
                    look.line(ui, colour, super::style::sans(look.sizes.body), look.palette.muted);
                    stepped
                };
                let second_changed = step(Side::Second, second).map(|n| format!("{first}-{n}"));
                step(Side::First, first).map(|n| format!("{n}-{second}")).or(second_changed)
            }),
            _ => None,
        };
    });
    changed
}
