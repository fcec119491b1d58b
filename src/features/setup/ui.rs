//! The dialog that sets up a game: who plays, and with which options.

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{
    BySide, Colour, Fault, Game, GameKind, Message, OptionSpec, Setup, Side, Values, message,
};
use fangyuan_session::club::{Rankings, Roster, Series};
use fangyuan_session::{Level, Player, Rated, Session, TimeControl};
use fangyuan_store::{Club, Progress};
use rand::RngExt;

use super::lineup;
use crate::base::{Choices, Settings, Stored};
use crate::features::club::{self, Standings};
use crate::features::learn;
use crate::game::active::begin;
use crate::game::{GameRng, Mode, levels, team};
use crate::ui::{Canvas, Icon, Outbox, UiKit, style};

/// Minutes for each side, and seconds for each turn.
const CLOCKS: [(u32, u32); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

/// The game being set up, while the dialog is open.
#[derive(Resource, Default)]
pub struct Draft(Option<Form>);

struct Form {
    setup: Setup,
    stakes: Stakes,
    /// The choices so far, once the dialog has recalled them.
    choices: Option<Choices>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    Friendly,
    Rated,
    /// Five rated games.
    Match,
}

impl Draft {
    pub fn open(&mut self, kind: &GameKind) {
        self.open_at(Setup::new(kind.clone()));
    }

    pub fn open_at(&mut self, setup: Setup) {
        self.0 = Some(Form { setup, stakes: Stakes::Friendly, choices: None });
    }

    pub fn open_for(&mut self, stakes: Stakes) {
        self.0 = Some(Form { setup: Setup::new(GameKind::BattleGroup), stakes, choices: None });
    }
}

impl Form {
    fn key(&self) -> &str {
        if self.stakes == Stakes::Friendly { self.setup.kind.id() } else { "club game" }
    }

    /// The game's last choices, less any option that it no longer takes.
    fn recall(&self, settings: &Settings, club: (&Roster, &Rankings)) -> Choices {
        let mut choices = settings.setups.get(self.key()).cloned().unwrap_or_default();
        choices.options.extend(self.setup.options.clone());
        let Ok(game) = Game::new(&chosen(&Setup::new(self.setup.kind.clone()), &choices)) else {
            return Choices::default();
        };
        for side in Side::BOTH {
            if let Player::Computer(level) = &mut choices.players[side] {
                *level = levels::levels(&game)
                    .into_iter()
                    .rfind(|offered| offered <= level)
                    .unwrap_or(*level);
            }
        }
        if self.setup.kind == GameKind::BattleGroup {
            lineup::complete(&mut choices, self.stakes, club);
        }
        choices
    }
}

pub fn chosen(setup: &Setup, choices: &Choices) -> Setup {
    let mut setup = setup.clone();
    setup.options.clone_from(&choices.options);
    setup
}

fn session(setup: Setup, choices: &Choices) -> Result<Session, Fault> {
    let mut session = Session::new(setup, choices.players)?.timed(choices.clock);
    let details = session.details_mut();
    (details.sitters, details.teaching) = (choices.sitters.clone(), choices.teaching);
    for side in Side::BOTH {
        details.names[side] = choices.names[side].trim().to_owned();
    }
    Ok(session)
}

pub fn show(
    mut canvas: Canvas,
    (mut draft, mut rng): (ResMut<Draft>, ResMut<GameRng>),
    (mut settings, mut club): (ResMut<Settings>, ResMut<Stored<Club>>),
    (standings, mut progress): (Res<Standings>, ResMut<Stored<Progress>>),
) -> Result {
    let Some(form) = &mut draft.0 else { return Ok(()) };
    let mut choices = form
        .choices
        .take()
        .unwrap_or_else(|| form.recall(&settings, (&club.roster, &standings.rankings)));
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let (kind, stakes) = (&form.setup.kind, form.stakes);
    let (usual, has_teams) =
        (Game::new(&Setup::new(kind.clone()))?, *kind == GameKind::BattleGroup);
    let offer = format!("offer/{}", kind.id());
    let title = match stakes {
        Stakes::Friendly => kit.game(kind).title,
        Stakes::Rated => kit.say(&message!("club-game")),
        Stakes::Match => kit.say(&message!("club-match")),
    };
    let dismissed =
        kit.dialog(contexts.ctx_mut()?, &title, if has_teams { 1080.0 } else { 680.0 }, |ui| {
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
                    out.commands.queue(learn::begin_course(lesson));
                }
            }
            if has_teams {
                lineup::show(ui, kit, &mut choices, stakes, (&club.roster, &standings.rankings));
            } else {
                two_players(ui, kit, &form.setup, &usual, &mut choices);
            }
            let fault = session(chosen(&form.setup, &choices), &choices).err();
            kit.buttons(ui, |ui| {
                let start = kit
                    .button(&message!("start"))
                    .icon(Icon::Play)
                    .primary(true)
                    .enabled(fault.is_none());
                if start.pressed_or_entered(ui)
                    && let Ok(session) = session(
                        team::with_lots(chosen(&form.setup, &choices), &mut rng.0),
                        &choices,
                    )
                {
                    settings.setups.insert(form.key().to_owned(), choices.clone());
                    start_game(session, stakes, &mut club.roster, rng.0.random::<u64>() >> 12, out);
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
        });
    form.choices = Some(choices);
    if dismissed || is_done {
        progress.add(&offer);
        draft.0 = None;
        out.redraw();
    }
    Ok(())
}

fn start_game(
    mut session: Session,
    stakes: Stakes,
    roster: &mut Roster,
    key: u64,
    out: &mut Outbox,
) {
    if stakes == Stakes::Friendly {
        return out.commands.queue(begin(session, Mode::Play));
    }
    for (side, name) in Side::BOTH
        .map(|side| (side, &session.details().names[side]))
        .into_iter()
        .filter(|(_, name)| !name.is_empty())
    {
        roster.teams.insert(
            name.clone(),
            session.team(side).into_iter().map(|sitter| sitter.name).collect(),
        );
    }
    // A match's first game has the match's own key.
    if stakes == Stakes::Match {
        roster.series = Series::new(&session, key).ok();
    }
    session.details_mut().rated = Some(Rated::new(key, club::now()));
    out.commands.queue(club::play(session));
}

fn two_players(ui: &mut Ui, kit: &UiKit, setup: &Setup, usual: &Game, choices: &mut Choices) {
    for side in Side::BOTH {
        seat(ui, kit, usual, side, &mut choices.players[side]);
    }
    clock(ui, kit, &mut choices.clock);
    // A position decides these for itself.
    let is_open = |spec: &OptionSpec| {
        setup.position.is_none() || !["size", "head-start", "knights"].contains(&spec.name)
    };
    for spec in setup.kind.options().into_iter().filter(is_open) {
        if let Some(value) =
            option(ui, kit, spec, chosen(setup, choices).value(spec), usual.colours())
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

/// The row that chooses who plays a side.
pub fn seat(ui: &mut Ui, kit: &UiKit, game: &Game, side: Side, player: &mut Player) {
    let about = match *player {
        Player::Computer(level) => {
            message!("setup-level", level = level.number(), name = level.name())
        }
        _ if side == Side::First => message!("setup-starts"),
        _ => message!("setup-follows"),
    };
    let levels = levels::levels(game);
    kit.field(ui, &kit.say(&game.colours()[side].name()), Some(kit.say(&about)), |ui| {
        // A few levels have room for their names.
        let name = |level: Level| {
            if levels.len() > 3 { level.number().to_string() } else { kit.say(&level.name()) }
        };
        let computers = levels.iter().map(|&level| (Player::Computer(level), name(level)));
        let level = kit.choice(ui, player, computers);
        let is_computer = *player != Player::Person;
        let kinds = [(false, message!("person")), (true, message!("setup-computer"))];
        let kind = kit.choice(
            ui,
            &is_computer,
            kinds.map(|(is_computer, name)| (is_computer, kit.say(&name))),
        );
        *player = match kind {
            Some(false) => Player::Person,
            Some(true) if !is_computer => Player::Computer(levels[1]),
            _ => level.unwrap_or(*player),
        };
    });
}

/// One option's row. Returns its new value when it is changed.
pub fn option(
    ui: &mut Ui,
    kit: &UiKit,
    spec: OptionSpec,
    value: &str,
    colours: BySide<Colour>,
) -> Option<String> {
    let words = |suffix: &str| {
        let message = Message::new(format!("option-{}{suffix}", spec.name));
        kit.locale.try_say(&message.with("first", colours.first).with("second", colours.second))
    };
    let name = words("").unwrap_or_else(|| spec.name.to_owned());
    let number = |text: &str| text.parse().unwrap_or(0);
    let mut changed = None;
    kit.field(ui, &name, words("-about"), |ui| {
        changed = match spec.values {
            Values::Flag => kit.switch(ui, value == "true", &name).map(|is_on| is_on.to_string()),
            Values::Words(all) => {
                let named = all.iter().map(|&word| {
                    (word, words(&format!("-{word}")).unwrap_or_else(|| word.to_owned()))
                });
                kit.choice(ui, &value, named).map(str::to_owned)
            }
            Values::Number(min, max) => {
                kit.stepper(ui, number(value), min..=max, &name).map(|n| n.to_string())
            }
            Values::NumberOr(max, word) => {
                let other = kit.choice(
                    ui,
                    &value,
                    [(word, words(&format!("-{word}")).unwrap_or_default())],
                );
                kit.stepper(ui, number(value), 0..=max, &name)
                    .map(|n| n.to_string())
                    .or(other.map(str::to_owned))
            }
            Values::Pair(max) => value.split_once('-').and_then(|(first, second)| {
                let mut step = |side: Side, text| {
                    let colour = kit.say(&colours[side].name());
                    let stepped = kit.stepper(ui, number(text), 0..=max, &colour);
                    kit.line(ui, colour, style::sans(kit.sizes.body), kit.palette.muted);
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
