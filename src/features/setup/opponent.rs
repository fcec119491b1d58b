//! The short form of a new game: whom to play.

use bevy_egui::egui::{Ui, Vec2};
use fangyuan_rules::{Game, Setup, Side, Text, text};
use fangyuan_session::Player;

use crate::base::Choices;
use crate::game::levels;
use crate::ui::{Icon, UiKit};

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

/// A button for each opponent, and a line on whatever else has been chosen.
pub fn show(ui: &mut Ui, kit: &UiKit, setup: &Setup, usual: &Game, choices: &mut Choices) {
    let Some((own, opponent)) = pairing(choices) else { return };
    kit.section_heading(ui, &text!("setup-opponent"));
    let (levels, columns, gap) = (levels::levels(usual), kit.layout.pick(4, 2), kit.sizes.snug);
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    let whole = ui.available_width();
    let mut chosen = opponent;
    for row in levels.chunks(columns) {
        let width = (whole + gap) / row.len() as f32 - gap;
        ui.horizontal(|ui| {
            for &level in row {
                let name = text!("setup-rival", level = level.number(), name = level.name());
                if kit
                    .button(&name)
                    .width(width)
                    .chosen(opponent == Player::Computer(level))
                    .pressed(ui)
                {
                    chosen = Player::Computer(level);
                }
            }
        });
    }
    let friend = kit.button(&text!("setup-friend")).icon(Icon::People).width(whole);
    if friend.chosen(opponent == Player::Person).pressed(ui) {
        chosen = Player::Person;
    }
    if chosen != opponent {
        choices.players[!own] = chosen;
        choices.occupants[!own]
            .iter_mut()
            .for_each(|seat| (seat.player, seat.name) = (chosen, String::new()));
    }
    kit.paragraph(ui, summary(kit, setup, usual, choices, own));
}

/// The folded choices are remembered from the last game, so none may come as a surprise.
fn summary(kit: &UiKit, setup: &Setup, usual: &Game, choices: &Choices, own: Side) -> String {
    let seats = &choices.occupants[own];
    let post = seats.iter().find(|seat| seat.player == Player::Person).filter(|_| seats.len() > 1);
    let side = match (choices.random_sides, post) {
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
    [kit.say(&side), kit.say(&clock)].into_iter().chain(changed).collect::<Vec<_>>().join(" · ")
}
