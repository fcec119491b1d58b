//! The rows in which players and options are chosen, before a game or during one.

use bevy::prelude::ResMut;
use bevy_egui::egui::Ui;
use fangyuan_ai::Tablebase;
use fangyuan_content::Language;
use fangyuan_rules::{BySide, Colour, Game, OptionSpec, Side, Text, Values, text};
use fangyuan_session::{Level, Occupant, Opponent, Player};

use super::typing::TYPING;
use crate::base::{Seating, Settings};
use crate::game::{ActiveGame, SolveTaofang, Solving, levels, team};
use crate::ui::{Dialog, Icon, UiActions, UiKit, style};

/// The dialog that changes who is seated. The play and teams features each provide its contents.
pub const TABLE: Dialog = Dialog("table");

/// The row that chooses who plays a side.
pub fn player(
    ui: &mut Ui,
    kit: &UiKit,
    game: &Game,
    side: Side,
    player: &mut Player,
    has_engine: bool,
) {
    let about = match *player {
        Player::Computer(level) => {
            text!("setup-level", level = level.number(), name = level.name())
        }
        Player::Opponent(opponent) => fangyuan_learn::describe(opponent, game),
        _ if side == Side::First => text!("setup-starts"),
        _ => text!("setup-follows"),
    };
    let levels = levels::levels(game);
    kit.field(ui, &kit.say(&game.colours()[side].name()), Some(kit.capitalised(&about)), |ui| {
        // Levels are shown by name when there are few, and otherwise by number.
        let name = |level: Level| {
            if levels.len() > 3 { level.number().to_string() } else { kit.say(&level.name()) }
        };
        let computers = levels.iter().map(|&level| (Player::Computer(level), name(level)));
        let computer = if player.is_computer() { *player } else { Player::Computer(levels[1]) };
        let engine = (has_engine || *player == Player::Engine)
            .then_some((Player::Engine, text!("setup-engine")));
        let kinds = [(Player::Person, text!("person")), (computer, text!("setup-computer"))]
            .into_iter()
            .chain(engine);
        let kinds: Vec<_> = kinds.map(|(kind, name)| (kind, kit.say(&name))).collect();
        // A wide row is laid out from the right, so the levels go first. A narrow one has them
        // below.
        let computers = computers.collect();
        let (first, second) =
            if kit.layout.is_column { (kinds, computers) } else { (computers, kinds) };
        let listed = (!kit.layout.is_column).then(|| opponent_list(ui, kit, game, *player));
        let pressed = kit.choice(ui, player, first);
        if kit.layout.is_column && !player.is_computer() {
            return *player = pressed.unwrap_or(*player);
        }
        ui.end_row();
        if kit.layout.is_column {
            kit.footnote(ui, kit.say(&text!("setup-level-or-opponent")));
            ui.end_row();
        }
        let pressed = kit.choice(ui, player, second).or(pressed);
        let listed = listed.unwrap_or_else(|| opponent_list(ui, kit, game, *player));
        *player = pressed.or(listed).unwrap_or(*player);
    });
}

/// The button that lists a game's opponents. Returns the one picked.
fn opponent_list(ui: &mut Ui, kit: &UiKit, game: &Game, player: Player) -> Option<Player> {
    let chosen = if let Player::Opponent(opponent) = player { Some(opponent) } else { None };
    let name = chosen.map_or(text!("opponent"), Opponent::name);
    let button =
        kit.button(&name).icon(Icon::Down).small().width(116.0).lit(chosen.is_some()).show(ui);
    let opponents = fangyuan_learn::opponents(game);
    let names: Vec<_> = opponents.iter().map(|opponent| kit.say(&opponent.name())).collect();
    let picked =
        kit.pick_from_list(&button, &names.iter().map(|name| &**name).collect::<Vec<_>>())?;
    names.iter().position(|name| name == picked).map(|index| Player::Opponent(opponents[index]))
}

/// Edits who is in a seat. With a club's `members`, a person is picked from that list and returned
/// for the caller to seat.
pub fn occupant<'a>(
    ui: &mut Ui,
    kit: &UiKit,
    occupant: &mut Occupant,
    members: Option<&[&'a str]>,
    has_engine: bool,
) -> Option<&'a str> {
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    let is_person = occupant.player == Player::Person;
    let person = kit.button(&text!("person")).only(Icon::People).chosen(is_person).show(ui);
    let mut member = members.and_then(|members| kit.pick_from_list(&person, members));
    if person.clicked() && !is_person && members.is_none() {
        (occupant.player, occupant.name) = (Player::Person, String::new());
    }
    let (is_computer, is_engine) =
        (occupant.player.is_computer(), occupant.player == Player::Engine);
    if kit.button(&text!("setup-computer")).only(Icon::Chip).chosen(is_computer).pressed(ui)
        && !is_computer
    {
        (occupant.player, occupant.name) = (team::default_computer(), String::new());
    }
    let offers_engine = is_engine || has_engine && members.is_none();
    if offers_engine
        && kit.button(&text!("outside-engine")).only(Icon::Plug).chosen(is_engine).pressed(ui)
    {
        (occupant.player, occupant.name) = (Player::Engine, String::new());
    }
    match (&mut occupant.player, members) {
        (Player::Engine, _) => kit.footnote(ui, kit.say(&text!("outside-engine"))),
        (Player::Computer(level), _) => {
            let stepped = kit.stepper(ui, level.number(), 1..=8, &kit.say(&text!("level")));
            *level = stepped.and_then(|number| Level::try_from(number).ok()).unwrap_or(*level);
            kit.line(ui, kit.say(&level.name()), style::sans(kit.sizes.caption), kit.palette.muted);
        }
        (Player::Opponent(opponent), _) => {
            let (rung, name) = (opponent.rung() as u8 + 1, kit.say(&text!("setup-opponent")));
            let stepped = kit.stepper(ui, rung, 1..=Opponent::ALL.len() as u8, &name);
            *opponent = Opponent::ALL[usize::from(stepped.unwrap_or(rung) - 1)];
            kit.line(
                ui,
                kit.say(&opponent.name()),
                style::sans(kit.sizes.caption),
                kit.palette.muted,
            );
        }
        (_, None) => drop(kit.text_field(
            ui,
            &mut occupant.name,
            &text!("player-name"),
            ui.available_width().min(230.0),
        )),
        (_, Some(members)) => {
            let name = kit.labelled_button(occupant.name.clone()).icon(Icon::Swap).small();
            let name = name.width(ui.available_width().min(230.0)).show(ui);
            member = member.or(kit.pick_from_list(&name, members));
        }
    }
    member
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
        let message = Text::new(format!("option-{}{suffix}", spec.name));
        kit.locale.try_say(&message.with("first", colours.first).with("second", colours.second))
    };
    let name = words("").unwrap_or_else(|| spec.name.to_owned());
    let number = |text: &str| text.parse().unwrap_or(0);
    let mut changed = None;
    let is_short = matches!(spec.values, Values::Flag | Values::Number(..));
    let field = if is_short { UiKit::short_field } else { UiKit::field };
    field(kit, ui, &name, words("-about"), |ui: &mut Ui| {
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
        };
    });
    changed
}

/// The seating setting, and the button to type a move.
pub fn table_rows(
    ui: &mut Ui,
    kit: &UiKit,
    active: &ActiveGame,
    settings: &mut ResMut<Settings>,
    out: &mut UiActions,
) {
    let seatings = [
        (Seating::SideBySide, text!("seating-side-by-side")),
        (Seating::Turning, text!("seating-turning")),
        (Seating::FaceToFace, text!("seating-face-to-face")),
    ];
    let mut seating = settings.seating;
    if kit.choice_field(ui, &text!("seating"), &mut seating, seatings) {
        settings.seating = seating;
        out.redraw();
    }
    if kit.button(&text!("type-move")).small().enabled(active.awaits_person()).pressed(ui) {
        out.toggle(TYPING);
    }
}

/// In Taofang, the row that offers to work out its solution.
pub fn solution(ui: &mut Ui, kit: &UiKit, game: &Game, solving: &Solving, out: &mut UiActions) {
    if !(kit.capabilities.has_threads && kit.capabilities.has_profile && Tablebase::covers(game)) {
        return;
    }
    let is_solved = Tablebase::is_loaded();
    let about = if is_solved { text!("solved") } else { text!("solution-about") };
    kit.field(ui, &kit.say(&text!("solution")), Some(kit.say(&about)), |ui| {
        if !is_solved {
            solve_button(ui, kit, solving, out);
        }
    });
}

pub fn solve_button(ui: &mut Ui, kit: &UiKit, solving: &Solving, out: &mut UiActions) {
    let name = if solving.is_running() { text!("solving") } else { text!("solve") };
    if kit.button(&name).small().enabled(!solving.is_running()).pressed(ui) {
        out.trigger(SolveTaofang);
    }
}

/// The choices of a language row: `None`, labelled `first`, and then each language.
pub fn languages(first: Text) -> impl Iterator<Item = (Option<Language>, Text)> {
    let named = |&language: &Language| (Some(language), text!("verbatim", text = language.name()));
    [(None, first)].into_iter().chain(Language::ALL.iter().map(named))
}
