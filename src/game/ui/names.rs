//! What the players are called. A lone person is "you".

use fangyuan_rules::{BySide, Message, Role, Side, Task, message};
use fangyuan_session::{Details, Player};

use super::seats::player_name;
use crate::ui::UiKit;

/// The side of the only person in a game that is played here.
pub fn your_side(players: BySide<Player>, details: &Details) -> Option<Side> {
    let people = |side: Side| {
        let seated = details.sitters[side].iter().filter(|sitter| sitter.player == Player::Person);
        seated.count().max(usize::from(players[side] == Player::Person))
    };
    match Side::BOTH.map(people) {
        _ if details.study => None,
        [1, 0] => Some(Side::First),
        [0, 1] => Some(Side::Second),
        _ => None,
    }
}

/// Like [`player_name`], but a person without a name is "You" if they are alone.
pub fn of(kit: &UiKit, name: &str, player: Player, is_alone: bool) -> String {
    if is_alone && name.is_empty() && player == Player::Person {
        kit.say(&message!("you"))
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
pub fn against(kit: &UiKit, players: BySide<Player>, details: &Details) -> String {
    let BySide { first, second } = sides(kit, players, details);
    kit.say(&message!("library-players", first = first, second = second))
}

/// Tells a lone person that it is their turn.
pub fn your_turn(task: Task, is_in_check: bool) -> Message {
    let turn = match task {
        Task::Remove(owed) => message!("your-removal", owed = owed),
        Task::Pass => message!("your-pass"),
        Task::Decide => message!("your-move-as", role = Role::Master),
        Task::MoveAs(role) => message!("your-move-as", role = role),
        _ => message!("your-move"),
    };
    if is_in_check { message!("your-check", turn = turn) } else { turn }
}
