//! Setting up two teams: their formats, and who is in each seat.

use bevy_egui::egui::{Align, Ui, UiBuilder, vec2};
use fangyuan_rules::{BySide, Game, GameKind, Post, Role, Setup, Side, Text, text};
use fangyuan_session::club::{Rankings, Roster, TeamSelection};
use fangyuan_session::{Occupant, Player};

use super::{chosen, clock};
use crate::base::Choices;
use crate::game::{GameOption, Stakes, TeamFormat, team};
use crate::hud::forms;
use crate::ui::layout::row;
use crate::ui::{Cut, Icon, UiKit, style};

const SEAT_HEIGHT: f32 = 40.0;

fn computer(level: u8) -> Player {
    Player::Computer(level.try_into().unwrap_or_default())
}

fn start(choices: &Choices) -> Game {
    Game::new(&chosen(&Setup::new(GameKind::BattleGroup), choices))
        .expect("the options were checked")
}

/// Seats a team afresh, in a format.
fn fill(
    choices: &mut Choices,
    side: Side,
    format: TeamFormat,
    mut player_for: impl FnMut(Post) -> (Player, String),
) {
    choices.options.insert(GameOption::Format(side).name().into(), format.value().into());
    let occupant = |post| {
        let (player, name) = player_for(post);
        Occupant::new(post, player, name)
    };
    choices.occupants[side] =
        start(choices).seats(side).into_iter().map(|seat| seat.post).map(occupant).collect();
}

/// Changes a team's format. Its players keep their order. Computers take any new seats, and are
/// the first to go from a team that shrinks.
fn reform(choices: &mut Choices, side: Side, format: TeamFormat) {
    let mut old = std::mem::take(&mut choices.occupants[side]);
    while old.len() > format.seats()
        && let Some(index) = old.iter().rposition(|occupant| occupant.player != Player::Person)
    {
        old.remove(index);
    }
    let mut old = old.into_iter();
    fill(choices, side, format, |_| {
        old.next().map_or((team::default_computer(), String::new()), |occupant| {
            (occupant.player, occupant.name)
        })
    });
}

/// Fills every seat. The default is one person as master among computers, or at the club the
/// members who are present.
pub fn complete(choices: &mut Choices, stakes: Stakes, club: (&Roster, &Rankings)) {
    let formats = BySide::from_fn(|side| TeamFormat::of(&choices.options, side));
    if choices.occupants.first.is_empty() && stakes == Stakes::Friendly {
        if is_plain(choices) {
            plain_chess(choices);
        } else {
            one_among_computers(choices, Role::Master);
        }
    }
    for side in Side::BOTH {
        reform(
            choices,
            side,
            if stakes == Stakes::Match { TeamFormat::Five } else { formats[side] },
        );
    }
    let mut seated = Side::BOTH.into_iter().flat_map(|side| &choices.occupants[side]);
    match stakes {
        Stakes::Friendly => {}
        _ if seated.any(|occupant| club.0.present().contains(&&*occupant.name)) => {
            team::replace_absentees(&mut choices.occupants, club.0)
        }
        _ => seat_members(choices, TeamSelection::Arrival, club),
    }
}

fn is_plain(choices: &Choices) -> bool {
    Side::BOTH.into_iter().all(|side| TeamFormat::of(&choices.options, side) == TeamFormat::Solo)
}

/// Seats one player a side, using the choices of a game without teams.
fn plain_chess(choices: &mut Choices) {
    let players = choices.players;
    for side in Side::BOTH {
        fill(choices, side, TeamFormat::Solo, |_| (players[side], String::new()));
    }
    choices.teaching = false;
}

/// Seats one person in `role` among computers. The other team keeps its previous level.
fn one_among_computers(choices: &mut Choices, role: Role) {
    let seated = choices.occupants.second.iter().map(|occupant| occupant.player);
    let mut rivals = seated.chain([choices.players.second]);
    let rival = rivals.find(|player| player.is_computer());
    let computers =
        BySide::new(team::default_computer(), rival.unwrap_or_else(team::default_computer));
    for side in Side::BOTH {
        let is_own = |post| (side, post) == (Side::First, Post::Single(role));
        fill(choices, side, TeamFormat::Five, |post| {
            (if is_own(post) { Player::Person } else { computers[side] }, String::new())
        });
    }
    choices.teaching = false;
}

/// A pupil takes every role but the master's.
fn teaching(choices: &mut Choices, kit: &UiKit, teacher: Player) {
    fill(choices, Side::First, TeamFormat::Three, |post| match post {
        Post::Single(_) if teacher == Player::Person => (teacher, kit.say(&text!("teacher"))),
        Post::Single(_) => (teacher, String::new()),
        _ => (Player::Person, kit.say(&text!("pupil"))),
    });
    fill(choices, Side::Second, TeamFormat::Solo, |_| (computer(2), String::new()));
    choices.teaching = true;
}

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    choices: &mut Choices,
    stakes: Stakes,
    (roster, rankings): (&Roster, &Rankings),
    has_engine: bool,
) {
    ui.spacing_mut().item_spacing.y = kit.sizes.tight;
    let across = kit.layout.row(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), kit.layout.target), across, |ui| {
        ui.spacing_mut().item_spacing.x = kit.sizes.tight;
        if stakes == Stakes::Friendly {
            presets(ui, kit, choices)
        } else {
            team_selections(ui, kit, choices, roster, rankings)
        }
    });
    // On a narrow screen a seat's name stands above its buttons.
    let seat_height = kit.layout.pick(SEAT_HEIGHT, kit.layout.target + 26.0);
    let head_height = kit.layout.pick(SEAT_HEIGHT, 2.0 * kit.layout.target + 8.0);
    ui.add_space(kit.sizes.tight);
    ui.spacing_mut().item_spacing.x = kit.sizes.gap;
    kit.columns(ui, 2, |ui, column| {
        let side = Side::BOTH[column];
        let seats = kit.layout.pick(6, choices.occupants[side].len());
        let (_, half) = ui.allocate_space(vec2(
            ui.available_width(),
            head_height + seats as f32 * seat_height + 32.0,
        ));
        let (mut inner, roster) = (
            kit.card(ui, half, false).expand2(vec2(0.0, 4.0)),
            (stakes != Stakes::Friendly).then_some(roster),
        );
        // A row that wraps makes each of its lines as high as the area that it is given.
        let top = inner.cut_top(head_height, kit.sizes.tight).cut_top(SEAT_HEIGHT, 0.0);
        let top = UiBuilder::new().max_rect(top).layout(across);
        head(&mut ui.new_child(top), kit, choices, side, stakes, roster);
        for index in 0..choices.occupants[side].len() {
            let (mut area, mut occupant) =
                (inner.cut_top(seat_height, 0.0), choices.occupants[side][index].clone());
            let name = kit
                .layout
                .own_line(&mut area, 24.0, 0.0)
                .unwrap_or_else(|| area.cut_left(170.0, 0.0));
            kit.line(
                &mut row(ui, name),
                kit.capitalised(&occupant.post.name()),
                style::sans(kit.sizes.body),
                kit.palette.text,
            );
            let members = roster.map(Roster::present);
            let seat = &mut row(ui, area);
            let member = forms::occupant(seat, kit, &mut occupant, members.as_deref(), has_engine);
            choices.occupants[side][index] = occupant;
            if let Some(name) = member {
                swap_in(choices, (side, index), name);
            }
        }
    });
    let is_seated = |name: &str| {
        Side::BOTH.into_iter().flat_map(|side| &choices.occupants[side]).any(|it| it.name == name)
    };
    let waiting: Vec<_> = roster.present().into_iter().filter(|name| !is_seated(name)).collect();
    if stakes != Stakes::Friendly && !waiting.is_empty() {
        let line = kit.say(&text!("club-sitting-out", names = waiting.join(", ")));
        kit.line(ui, line, style::sans(kit.sizes.body), kit.palette.muted);
    }
    ui.add_space(kit.sizes.tight);
    ui.spacing_mut().item_spacing.x = kit.sizes.margin;
    kit.columns(ui, 2, |ui, column| {
        let has_teams = !is_plain(choices);
        if column == 0 {
            ui.spacing_mut().item_spacing.x = kit.sizes.tight;
            clock::show(ui, kit, &mut choices.clock);
            if stakes == Stakes::Friendly && has_teams {
                kit.switch_field(ui, &text!("teaching"), &mut choices.teaching);
            }
            return;
        }
        let (setup, colours) =
            (chosen(&Setup::new(GameKind::BattleGroup), choices), start(choices).colours());
        for spec in setup.kind.options().into_iter().filter(|spec| {
            spec.name == GameOption::DrawClaims.name()
                || has_teams && spec.name == GameOption::Hands.name()
        }) {
            if let Some(value) = forms::option(ui, kit, spec, setup.value(spec), colours) {
                choices.options.insert(spec.name.to_owned(), value);
            }
        }
    });
}

/// Seats a member, who changes places with the seat's last occupant if they had a seat already.
fn swap_in(choices: &mut Choices, (side, index): (Side, usize), name: &str) {
    let Occupant { player, name: last, .. } = choices.occupants[side][index].clone();
    let BySide { first, second } = &mut choices.occupants;
    if let Some(old_seat) = first.iter_mut().chain(second).find(|occupant| occupant.name == name) {
        (old_seat.player, old_seat.name) = (player, last);
    }
    let seat = &mut choices.occupants[side][index];
    (seat.player, seat.name) = (Player::Person, name.to_owned());
}

fn presets(ui: &mut Ui, kit: &UiKit, choices: &mut Choices) {
    let press = |ui: &mut Ui, name: Text| kit.button(&name).small().pressed(ui);
    if kit.button(&text!("preset-plain")).small().chosen(is_plain(choices)).pressed(ui) {
        plain_chess(choices);
    }
    ui.add_space(kit.sizes.gap);
    kit.footnote(ui, kit.say(&text!("preset-alone")));
    for role in [Role::Master, Role::Pioneer, Role::Shooter, Role::Rider, Role::Guardian] {
        if press(ui, role.name()) {
            one_among_computers(choices, role);
        }
    }
    ui.add_space(kit.sizes.gap);
    if press(ui, text!("preset-ten")) {
        Side::BOTH.into_iter().for_each(|side| {
            fill(choices, side, TeamFormat::Five, |_| (Player::Person, String::new()))
        });
        choices.teaching = false;
    }
    for (name, teacher) in
        [(text!("preset-teacher"), Player::Person), (text!("preset-computer-teaches"), computer(7))]
    {
        if press(ui, name) {
            teaching(choices, kit, teacher);
        }
    }
}

fn seat_names(choices: &mut Choices, side: Side, names: &[String]) {
    let mut names = names.iter();
    fill(choices, side, TeamFormat::of(&choices.options, side), |_| {
        match names.next().filter(|name| !name.is_empty()) {
            Some(name) => (Player::Person, name.clone()),
            None => (team::default_computer(), String::new()),
        }
    });
}

fn team_selections(
    ui: &mut Ui,
    kit: &UiKit,
    choices: &mut Choices,
    roster: &Roster,
    rankings: &Rankings,
) {
    kit.footnote(ui, kit.say(&text!("forming")));
    for (name, selection) in [
        (text!("forming-ranking"), TeamSelection::Ranking),
        (text!("forming-arrival"), TeamSelection::Arrival),
    ] {
        if kit.button(&name).small().pressed(ui) {
            seat_members(choices, selection, (roster, rankings));
        }
    }
}

fn seat_members(
    choices: &mut Choices,
    selection: TeamSelection,
    (roster, rankings): (&Roster, &Rankings),
) {
    let teams =
        roster.form(selection, BySide::from_fn(|side| choices.occupants[side].len()), rankings);
    for side in Side::BOTH {
        seat_names(choices, side, &teams[side]);
    }
    choices.names = BySide::default();
}

/// The team's colour, its name and its format.
fn head(
    ui: &mut Ui,
    kit: &UiKit,
    choices: &mut Choices,
    side: Side,
    stakes: Stakes,
    roster: Option<&Roster>,
) {
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    let colour = start(choices).colours()[side];
    kit.line(ui, kit.say(&colour.name()), style::bold(kit.sizes.name), kit.palette.text);
    // A solo side has no team name, which would hide its player's own.
    if TeamFormat::of(&choices.options, side) == TeamFormat::Solo && roster.is_none() {
        choices.names[side].clear();
    } else {
        let width = if roster.is_some() { 116.0 } else { 156.0 };
        kit.text_field(ui, &mut choices.names[side], &text!("team-name"), width);
    }
    if let Some(roster @ Roster { teams, .. }) = roster.filter(|roster| !roster.teams.is_empty())
        && kit.button(&text!("team-next")).only(Icon::Down).pressed(ui)
        && let Some((name, players)) =
            teams.iter().find(|(name, _)| **name > choices.names[side]).or(teams.first_key_value())
    {
        choices.names[side].clone_from(name);
        let format =
            TeamFormat::ALL.get(players.len().wrapping_sub(1)).filter(|_| stakes != Stakes::Match);
        reform(choices, side, format.copied().unwrap_or_default());
        seat_names(choices, side, players);
        // Nobody plays for both teams.
        let rivals = choices.occupants[!side].iter_mut();
        rivals.filter(|rival| players.contains(&rival.name)).for_each(|rival| rival.name.clear());
        team::replace_absentees(&mut choices.occupants, roster);
    }
    let formats = TeamFormat::ALL
        .into_iter()
        .filter(|&format| stakes != Stakes::Match || format == TeamFormat::Five);
    let named = formats.map(|format| match format {
        TeamFormat::Solo => (format, kit.say(&text!("format-solo"))),
        _ => (format, format.value().to_owned()),
    });
    if let Some(format) = kit.choice(ui, &TeamFormat::of(&choices.options, side), named) {
        reform(choices, side, format);
    }
}
