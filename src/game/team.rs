//! Team formats, the draw for the first master, and seat assignment.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{BySide, Game, GameKind, Point, Role, Setup, Side, Task};
use fangyuan_session::club::Roster;
use fangyuan_session::{Details, Level, Occupant, Player, Session};
use rand::prelude::*;

use super::options::GameOption;

/// How many seats a team has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamFormat {
    Solo,
    Two,
    Three,
    Four,
    #[default]
    Five,
    Six,
}

impl TeamFormat {
    /// From one seat to six.
    pub const ALL: [Self; 6] =
        [Self::Solo, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// The format that the options give a side.
    pub fn of(options: &BTreeMap<String, String>, side: Side) -> Self {
        let value = options.get(GameOption::Format(side).name());
        Self::ALL
            .into_iter()
            .find(|format| value.is_some_and(|value| value == format.value()))
            .unwrap_or_default()
    }

    pub fn seats(self) -> usize {
        self as usize + 1
    }

    /// The value of [`GameOption::Format`].
    pub fn value(self) -> &'static str {
        ["solo", "2", "3", "4", "5", "6"][self as usize]
    }
}

/// Battle Group Chess without teams.
pub fn plain_chess() -> Setup {
    Side::BOTH.into_iter().fold(Setup::new(GameKind::BattleGroup), |setup, side| {
        setup.with(GameOption::Format(side).name(), TeamFormat::Solo.value())
    })
}

/// Draws the lots that a setup does not decide. In a team without a master's seat, the first acting
/// master is drawn by lot.
pub fn with_lots(mut setup: Setup, rng: &mut impl Rng) -> Setup {
    for side in Side::BOTH {
        let has_no_master =
            matches!(TeamFormat::of(&setup.options, side), TeamFormat::Two | TeamFormat::Four);
        if setup.kind.profile().has_teams && has_no_master {
            let role = ["pioneer", "shooter", "rider", "guardian"][rng.random_range(0..4)];
            setup.options.entry(GameOption::FirstMaster(side).name().into()).or_insert(role.into());
        }
    }
    setup
}

/// The same unplayed game, with the first masters drawn again.
pub(super) fn redrawn(session: Session, rng: &mut impl Rng) -> Session {
    let mut setup = session.setup().clone();
    setup.options.retain(|name, _| {
        Side::BOTH.into_iter().all(|side| name != GameOption::FirstMaster(side).name())
    });
    let mut next =
        Session::new(with_lots(setup, rng), session.players()).expect("any lot is playable");
    next.details_mut().clone_from(session.details());
    next.timed(session.time_control())
}

/// While a master is deciding, the role that owns the piece on `point`, unless it is the master.
pub fn other_role(game: &Game, point: Point) -> Option<Role> {
    let duties = if game.task() == Task::Decide { game.duties(game.side()) } else { Vec::new() };
    duties.into_iter().skip(1).find(|duty| duty.pieces.contains(&point)).map(|duty| duty.role)
}

/// The computer player that fills a seat by default.
pub fn default_computer() -> Player {
    Player::Computer(Level::try_from(3).unwrap_or_default())
}

/// Gives the seat of anyone who is away, or no longer a member, to a member who is here and has no
/// seat, or else to the computer.
pub fn replace_absentees(occupants: &mut BySide<Vec<Occupant>>, roster: &Roster) {
    let (present, BySide { first, second }) = (roster.present(), occupants);
    let is_seated =
        |name: &&str| first.iter().chain(&*second).any(|occupant| occupant.name == **name);
    let waiting: Vec<_> = present.iter().copied().filter(|name| !is_seated(name)).collect();
    let mut waiting = waiting.into_iter();
    for occupant in first.iter_mut().chain(second) {
        if occupant.player == Player::Person && !present.contains(&&*occupant.name) {
            (occupant.player, occupant.name) = match waiting.next() {
                Some(name) => (Player::Person, name.to_owned()),
                None => (default_computer(), String::new()),
            };
        }
    }
}

/// The side of the only person playing, if there is exactly one and the game is not a study.
pub fn your_side(players: BySide<Player>, details: &Details) -> Option<Side> {
    let people = |side: Side| {
        let seated =
            details.occupants[side].iter().filter(|occupant| occupant.player == Player::Person);
        seated.count().max(usize::from(players[side] == Player::Person))
    };
    match Side::BOTH.map(people) {
        _ if details.study => None,
        [1, 0] => Some(Side::First),
        [0, 1] => Some(Side::Second),
        _ => None,
    }
}
