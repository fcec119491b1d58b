//! Writes a search as protocol commands, and validates the answer.

use std::time::Duration;

use fangyuan_rules::{Action, Error, Game, IllegalAction, Setup, Task, err};

use crate::Protocol;

/// How much a program may search.
///
/// ```
/// # use std::time::Duration;
/// # use fangyuan_engines::Limit;
/// let hurried = Limit::on_clock(Duration::from_secs(5), Duration::from_secs(3), Duration::ZERO);
/// assert_eq!(hurried, Limit::Time(Duration::from_millis(100)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// For this long.
    Time(Duration),
    /// This many positions, as the program counts them.
    Nodes(u64),
}

impl Limit {
    /// `time`, or as much of it as a clock can spare for one action.
    pub fn on_clock(time: Duration, left: Duration, increment: Duration) -> Self {
        Self::Time(time.min((left / 30).saturating_add(increment / 2)).min(left / 4))
    }
}

/// A position with its past, and a limit. It owns its data, so it can go to another thread.
///
/// The [crate's example](crate) makes one.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    played: Vec<Action>,
    limit: Limit,
}

impl Request {
    /// Asks about `game`, which began as `setup` says and has seen the actions `played`.
    pub fn new(
        setup: &Setup,
        game: &Game,
        played: impl IntoIterator<Item = Action>,
        limit: Limit,
    ) -> Self {
        let played = played.into_iter().collect();
        Self { setup: setup.clone(), game: game.clone(), played, limit }
    }

    /// The name and value of each of the game's options.
    pub(crate) fn game_options(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.setup.kind.options().into_iter().map(|spec| (spec.name, self.setup.value(spec)))
    }

    /// The whole game is sent, so that the program sees repetitions.
    pub(crate) fn position_command(&self, protocol: Protocol) -> String {
        let mut start = self.game.clone();
        while start.undo() {}
        let (mut position, mut played) = (start.position(), self.played.clone());
        if protocol == Protocol::Uci {
            position.truncate(position.find(" @").unwrap_or(position.len()));
            played.retain(|&action| !names_a_role(action));
        }
        format!("position fen {position}{}", list("moves", &played))
    }

    /// When a role must move, `searchmoves` restricts the engine to that role's moves.
    pub(crate) fn go_command(&self) -> String {
        let is_role = matches!(self.game.task(), Task::MoveAs(_));
        let roots = if is_role { list("searchmoves", &self.game.legal()) } else { String::new() };
        // Many engines take a limit of 0 for no limit.
        match self.limit {
            Limit::Time(time) => format!("go movetime {}{roots}", time.as_millis().max(1)),
            Limit::Nodes(nodes) => format!("go nodes {}{roots}", nodes.max(1)),
        }
    }

    /// The longest that the search should take.
    pub(crate) fn duration(&self) -> Duration {
        const SLOWEST_NODES_A_SECOND: u64 = 1_000;
        match self.limit {
            Limit::Time(time) => time,
            Limit::Nodes(nodes) => Duration::from_secs(nodes / SLOWEST_NODES_A_SECOND),
        }
    }

    /// Parses and checks a `bestmove` line. For a master it becomes a delegation.
    pub(crate) fn read_answer(&self, line: &str) -> Result<Action, Error> {
        let text = line.split_whitespace().nth(1).unwrap_or_default();
        let read = text.parse().and_then(|action| {
            // A raised hand is legal, but for another seat than the one that was asked.
            let action =
                if let Action::RaiseHand(role) = action { Action::Delegate(role) } else { action };
            advance(&mut self.game.clone(), action)
                .map(|()| self.game.first_step(action))
                .map_err(|why| err!("refused", what = action, reason = why))
        });
        read.map_err(|cause| err!("engine-illegal", cause = cause))
    }

    /// A variation's legal prefix without delegations, up to the first draw that can be claimed.
    pub(crate) fn read_variation(&self, words: &[&str]) -> Vec<Action> {
        let mut game = self.game.clone();
        let actions = words.iter().map_while(|word| word.parse().ok());
        let mut is_drawn = false;
        let legal = actions.take_while(|&action| {
            let goes_on = !is_drawn && advance(&mut game, action).is_ok();
            is_drawn = !names_a_role(action) && game.claim().is_some();
            goes_on
        });
        legal.filter(|&action| !names_a_role(action)).collect()
    }
}

/// Plays an action, after the delegation that it needs, if any.
fn advance(game: &mut Game, action: Action) -> Result<(), IllegalAction> {
    let step = game.first_step(action);
    if step != action {
        game.play(step)?;
    }
    game.play(action).map(drop)
}

fn names_a_role(action: Action) -> bool {
    matches!(action, Action::Delegate(_) | Action::RaiseHand(_))
}

/// A keyword and its actions, each after a space. Without actions it is nothing.
fn list(keyword: &str, actions: &[Action]) -> String {
    let words: String = actions.iter().map(|action| format!(" {action}")).collect();
    if words.is_empty() { words } else { format!(" {keyword}{words}") }
}
