//! The short form of a new game: whom to play.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Ui, Vec2, vec2};
use fangyuan_learn::{Learner, Rating};
use fangyuan_rules::{Game, GameKind, Setup, Side, Text, text};
use fangyuan_session::Player;

use super::handicap::Odds;
use crate::base::Choices;
use crate::ui::{Badge, Cut, UiKit, speech, style};

const TILE_HEIGHT: f32 = 54.0;

/// Who is in a side's seats.
fn players(choices: &Choices, side: Side) -> Vec<Player> {
    match &choices.occupants[side][..] {
        [] => vec![choices.players[side]],
        seats => seats.iter().map(|seat| seat.player).collect(),
    }
}

/// The player's side and their opponent, if the choices are as simple as that.
pub fn pairing(choices: &Choices) -> Option<(Side, Player)> {
    let own =
        Side::BOTH.into_iter().find(|&side| players(choices, side).contains(&Player::Person))?;
    let others = players(choices, !own);
    (others[0] != Player::Engine && others.iter().all(|&other| other == others[0]))
        .then_some((own, others[0]))
}

/// Gives every seat of a side to one player.
pub fn seat(choices: &mut Choices, side: Side, player: Player) {
    choices.players[side] = player;
    choices.occupants[side]
        .iter_mut()
        .for_each(|seat| (seat.player, seat.name) = (player, String::new()));
}

/// A tile for each rival, and what the chosen one is like.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    (kind, usual): (&GameKind, &Game),
    learner: Learner,
    choices: &mut Choices,
) {
    let Some((own, chosen)) = pairing(choices) else { return };
    let (Rating(rating), suited) = (learner.rating(kind), learner.suited_rival(kind, usual));
    kit.section_heading(ui, &text!("setup-rivals", rating = rating));
    let rivals: Vec<_> =
        fangyuan_learn::rivals(usual).into_iter().chain([Player::Person]).collect();
    let (columns, gap) = (kit.layout.pick(4, 2), kit.sizes.snug);
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    // The last two have longer words, so on a phone each has a row of its own.
    let (animals, others) = rivals.split_at(rivals.len() - kit.layout.pick(0, 2));
    for row in animals.chunks(columns).chain(others.chunks(1)) {
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
        let width = (area.width() + gap) / row.len() as f32 - gap;
        for &rival in row {
            let name = rival.name().unwrap_or(text!("setup-friend"));
            let about = match rival {
                Player::Opponent(it) if rival == suited => {
                    text!("setup-suited", rating = it.rating())
                }
                Player::Opponent(it) => text!("verbatim", text = it.rating().to_string()),
                Player::Computer(_) => text!("setup-strongest"),
                _ if kit.capabilities.may_listen => text!("setup-friend-phones"),
                _ => text!("setup-friend-about"),
            };
            let (area, words) = (area.cut_left(width, gap), [kit.say(&name), kit.say(&about)]);
            kit.card(ui, area, false);
            let response = kit.tile(ui, area, Badge::Player(rival), words, rival == chosen);
            speech::set_state(&response, Role::RadioButton, rival == chosen);
            if response.clicked() && rival != chosen {
                seat(choices, !own, rival);
            }
        }
    }
    let about = match chosen {
        Player::Opponent(it) => {
            text!("opponent-is", name = it.name(), traits = fangyuan_learn::describe(it, usual))
        }
        Player::Computer(level) => {
            text!("setup-level", level = level.number(), name = level.name())
        }
        _ => text!("setup-friend-odds"),
    };
    kit.text(ui, kit.say(&about), style::sans(kit.sizes.body), kit.palette.text);
}

/// The folded choices are remembered from the last game, so none may come as a surprise.
pub fn summary(
    kit: &UiKit,
    (setup, usual): (&Setup, &Game),
    choices: &Choices,
    own: Side,
    odds: Option<Odds>,
) -> String {
    let seats = &choices.occupants[own];
    let post = seats.iter().find(|seat| seat.player == Player::Person).filter(|_| seats.len() > 1);
    let side = match (choices.random_sides && odds.is_none(), post) {
        (true, _) => text!("setup-random"),
        (_, Some(seat)) => {
            text!("setup-your-seat", colour = usual.colours()[own], post = seat.post.name())
        }
        _ => text!("setup-your-side", colour = usual.colours()[own]),
    };
    let clock = choices.clock.map_or(text!("setup-no-clock"), |clock| {
        text!("clock-control", minutes = clock.seconds / 60, increment = clock.increment)
    });
    let plain = Setup::new(setup.kind.clone());
    let changed =
        setup.kind.options().into_iter().filter(|&spec| setup.value(spec) != plain.value(spec));
    let changed = changed.filter_map(|spec| {
        let name = kit.locale.try_say(&Text::new(format!("option-{}", spec.name)))?;
        Some(kit.say(&text!("setup-changed", option = name)))
    });
    let odds = odds.map(|odds| kit.say(&odds.text(usual.colours())));
    [kit.say(&side), kit.say(&clock)]
        .into_iter()
        .chain(odds)
        .chain(changed)
        .collect::<Vec<_>>()
        .join(" · ")
}
