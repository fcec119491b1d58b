//! The dialog that sets up a game: who plays, and with which options.

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{
    BySide, Colour, Game, GameKind, Message, OptionSpec, Setup, Side, Values, message,
};
use fangyuan_session::{Level, Player, Session};

use super::canvas::Canvas;
use super::widgets::Icon;
use crate::Screen;
use crate::launch::Storage;
use crate::look::Look;
use crate::play::Sitting;

/// The choices so far. They are kept, so the dialog opens as it was left.
#[derive(Resource)]
pub struct Draft {
    is_open: bool,
    setup: Setup,
    players: BySide<Player>,
}

impl Default for Draft {
    fn default() -> Self {
        let players = BySide::new(Player::Person, Player::Computer(Level::default()));
        Self { is_open: false, setup: Setup::new(GameKind::Torus), players }
    }
}

impl Draft {
    pub fn open(&mut self, kind: &GameKind) {
        self.is_open = true;
        if self.setup.kind != *kind {
            self.setup = Setup::new(kind.clone());
        }
    }
}

pub fn show(mut canvas: Canvas, mut draft: ResMut<Draft>, storage: Res<Storage>) -> Result {
    if !draft.is_open {
        return Ok(());
    }
    let Canvas { contexts, look, out } = &mut canvas;
    let Draft { is_open, setup, players } = &mut *draft;
    let colours = Game::new(&Setup::new(setup.kind.clone()))?.colours();
    let dismissed = look.dialog(contexts.ctx_mut()?, &look.game(&setup.kind).title, 640.0, |ui| {
        look.rubric(ui, &message!("setup-players"));
        for side in Side::BOTH {
            seat(ui, look, colours[side], side, &mut players[side]);
        }
        if !setup.kind.options().is_empty() {
            look.rubric(ui, &message!("setup-options"));
        }
        for spec in setup.kind.options() {
            if let Some(value) = option(ui, look, spec, setup.value(spec), colours) {
                setup.options.insert(spec.name.to_owned(), value);
            }
        }
        let session = Session::new(setup.clone(), *players);
        if let Err(fault) = &session {
            look.warning(ui, fault.message());
        }
        look.buttons(ui, |ui| {
            let start = look
                .button(&message!("start"))
                .icon(Icon::Play)
                .primary(true)
                .enabled(session.is_ok());
            if let (true, Ok(session)) = (start.pressed(ui), session) {
                out.commands.insert_resource(Sitting::new(session, &storage.dir));
                out.go_to(Screen::Play);
                *is_open = false;
            }
            *is_open &= !look.button(&message!("cancel")).pressed(ui);
        });
    });
    *is_open &= !dismissed;
    Ok(())
}

fn seat(ui: &mut Ui, look: &Look, colour: Colour, side: Side, player: &mut Player) {
    let about = (side == Side::First).then(|| look.say(&message!("setup-starts")));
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
