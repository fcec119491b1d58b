//! Display names of the players. The only person in a game is "you".

use fangyuan_learn::Rating;
use fangyuan_rules::{BySide, Role, Task, Text, text};
use fangyuan_session::{Details, Player, Session};

use super::seats::player_name;
use crate::game::team::your_side;
use crate::ui::UiKit;

/// Like [`player_name`], but a person without a name is "You" if they are alone.
pub fn of(kit: &UiKit, name: &str, player: Player, is_alone: bool) -> String {
    if is_alone && name.is_empty() && player == Player::Person {
        kit.say(&text!("you"))
    } else {
        player_name(kit, name, player)
    }
}

/// Who plays each side.
pub fn sides(kit: &UiKit, players: BySide<Player>, details: &Details) -> BySide<String> {
    let is_alone = your_side(players, details).is_some();
    BySide::from_fn(|side| of(kit, details.name(side), players[side], is_alone))
}

/// Both sides' players, in a line.
pub fn versus(kit: &UiKit, players: BySide<Player>, details: &Details) -> String {
    let BySide { first, second } = sides(kit, players, details);
    kit.say(&text!("library-players", first = first, second = second))
}

/// The same, unless both go by one name, as two people without names do.
pub fn versus_if_named(kit: &UiKit, session: &Session) -> Option<String> {
    let names = sides(kit, session.players(), session.details());
    (names.first != names.second).then(|| versus(kit, session.players(), session.details()))
}

/// A rating, with its change from the last.
pub fn rating_change(text: Text, [Rating(before), Rating(after)]: [Rating; 2]) -> Text {
    let change = format!("{:+}", i32::from(after) - i32::from(before)).replace('-', "−");
    text.with("rating", after).with("change", change)
}

/// Tells a lone person that it is their turn.
pub fn your_turn(task: Task, is_in_check: bool) -> Text {
    let turn = match task {
        Task::Remove(owed) => text!("your-removal", owed = owed),
        Task::Pass => text!("your-pass"),
        Task::Decide => text!("your-move-as", role = Role::Master),
        Task::MoveAs(role) => text!("your-move-as", role = role),
        _ => text!("your-move"),
    };
    if is_in_check { text!("your-check", turn = turn) } else { turn }
}
