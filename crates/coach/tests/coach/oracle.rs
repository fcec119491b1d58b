//! What an action plainly loses or misses, found by playing actions out and counting the board.
//! It shares no code with the coach.

use fangyuan_rules::{Action, AnyState, ChessPiece, Game, GameState, PieceKind, Rules, Side, Task};

const WIN: i32 = 1_000;

/// What the coach has to name. Each is set only if another action does better on the whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub allows: bool,
    pub allows_win: bool,
    pub misses: bool,
    pub misses_win: bool,
}

/// What a turn wins, and what the reply then wins. A bonus action leaves the reply unknown.
#[derive(Clone, Copy)]
struct Tally {
    won: i32,
    lost: Option<i32>,
}

struct Oracle<R: Rules> {
    state: GameState<R>,
    /// What the patterns that a side has made while placing will take.
    banked: fn(&GameState<R>, Side) -> i32,
    /// The last reply that scored.
    last_score: Option<Action>,
}

pub fn losses(game: &Game, action: Action) -> Losses {
    let choices = if game.task() == Task::Decide { game.moves() } else { game.legal() };
    let choices: Vec<_> =
        choices.into_iter().filter(|it| !matches!(it, Action::RaiseHand(_))).collect();
    let own: Vec<_> = choices.iter().copied().filter(|&it| game.first_step(it) == action).collect();
    match game.state().clone() {
        AnyState::Torus(state) => Oracle::new(state, |_, _| 0).losses(&own, &choices),
        AnyState::Shape(state) => Oracle::new(state, |_, _| 0).losses(&own, &choices),
        AnyState::Geometric(state) => Oracle::new(state, |_, _| 0).losses(&own, &choices),
        AnyState::BattleGroup(state) => {
            Oracle::new(state.without_teams(), |_, _| 0).losses(&own, &choices)
        }
        AnyState::Fangqi(state)
            if state.rules().awaits_opening(state.position(), game.side())
                && game.task() == Task::Place =>
        {
            let banked = |state: &GameState<fangyuan_rules::fangqi::Fangqi>, side| {
                let stones = state.rules().stones(state.position())[side];
                let held = state.rules().patterns().filter(|(mask, _)| mask & !stones == 0);
                held.map(|(_, captures)| i32::from(captures)).sum()
            };
            Oracle::new(state, banked).losses(&own, &choices)
        }
        AnyState::Fangqi(state) => Oracle::new(state, |_, _| 0).losses(&own, &choices),
    }
}

impl<R: Rules> Oracle<R> {
    fn new(state: GameState<R>, banked: fn(&GameState<R>, Side) -> i32) -> Self {
        Self { state, banked, last_score: None }
    }

    /// The best of the actions that are the player's `own` is compared with all other choices.
    fn losses(mut self, own: &[Action], choices: &[Action]) -> Losses {
        let value = |it: &Tally| it.won - it.lost.unwrap_or(0);
        let own = own.iter().map(|&it| self.tally(it, WIN + 1)).max_by_key(value).unwrap();
        let (lost, side) = (own.lost.unwrap_or(0), self.state.side());
        let (mut found, mut best_defence, mut best_gain) = (Losses::default(), i32::MIN, i32::MIN);
        // An action that wins nothing can do better only by losing less.
        let is_shape_chess = self.task() == Task::Act;
        let candidates = if lost == 0 && is_shape_chess { self.tries() } else { choices.to_vec() };
        for action in candidates {
            let lead = self.lead(side);
            if lost == 0
                && self.after(action, |it| it.lead(side) <= lead && it.state.side() != side)
            {
                continue;
            }
            let other = self.tally(action, lost);
            if value(&other) <= value(&own) {
                continue;
            }
            if other.lost.is_some_and(|less| less < lost) {
                (found.allows, found.allows_win) = (true, lost == WIN);
                best_defence = best_defence.max(value(&other));
            }
            if other.won > own.won && other.lost != Some(WIN) {
                found.misses_win |= other.won == WIN;
                best_gain = best_gain.max(value(&other));
            }
        }
        Losses { misses: best_gain > i32::MIN && best_gain >= best_defence, ..found }
    }

    /// A reply to a quiet action is looked for only until one is found that wins `enough`.
    fn tally(&mut self, action: Action, enough: i32) -> Tally {
        let (side, lead) = (self.state.side(), self.lead(self.state.side()));
        self.after(action, |this| this.tally_from(side, lead, action, enough))
    }

    fn tally_from(&mut self, side: Side, lead: i32, last: Action, enough: i32) -> Tally {
        let taken = self.gain(side, lead);
        if self.state.outcome().is_some() {
            return Tally { won: taken, lost: Some(0) };
        }
        match self.task() {
            // Only a capture's removals are the turn's own. The opening's were counted in placing.
            Task::Remove(_) if matches!(last, Action::Place(_)) => {
                Tally { won: taken, lost: Some(0) }
            }
            Task::Remove(_) if self.state.side() != side => Tally { won: taken, lost: Some(0) },
            Task::Remove(..=2) => {
                let removals = self.state.legal().into_iter();
                let tallies = removals
                    .map(|it| self.after(it, |this| this.tally_from(side, lead, it, WIN + 1)));
                tallies.max_by_key(|it| it.won - it.lost.unwrap_or(0)).unwrap()
            }
            _ if self.state.side() == side => {
                Tally { won: (taken + self.most(WIN)).min(WIN), lost: None }
            }
            _ => {
                let won = match last {
                    Action::Chess(..) => (taken - self.exchange(last)).max(0),
                    _ => taken,
                };
                let reply = self.most(if taken == 0 { enough } else { WIN });
                Tally { won, lost: Some(if reply == WIN { WIN } else { reply - (taken - won) }) }
            }
        }
    }

    /// The most that the side to act wins in the rest of its turn, or any amount that is `enough`.
    fn most(&mut self, enough: i32) -> i32 {
        let (side, lead, mut most) = (self.state.side(), self.lead(self.state.side()), 0);
        let known =
            self.last_score.filter(|&it| self.task() == Task::Act && self.state.check(it).is_ok());
        let mut actions: Vec<_> = known.into_iter().collect();
        for is_known in [true, false] {
            if !is_known {
                actions = self.tries();
            }
            for &action in &actions {
                let size = self.after(action, |this| {
                    let taken = this.gain(side, lead);
                    match action {
                        _ if taken == WIN || this.state.outcome().is_some() => taken,
                        Action::Chess(..) if taken > 0 => taken - this.exchange(action),
                        Action::Place(_) if this.task() != Task::Act => taken,
                        _ if this.state.side() == side => {
                            (taken + this.most(enough - taken)).min(WIN)
                        }
                        _ => taken,
                    }
                });
                if size > most {
                    (most, self.last_score) = (size, Some(action));
                }
                if most >= enough.min(WIN) {
                    return most;
                }
            }
        }
        most
    }

    /// The actions that could win something.
    fn tries(&self) -> Vec<Action> {
        let mut actions = self.state.legal();
        let (rules, position) = (self.state.rules(), self.state.position());
        match self.task() {
            // Every removal takes one stone.
            Task::Remove(_) => actions.truncate(1),
            // There are too many actions to play each, and the rules can list those that score.
            _ if rules.score(position).is_some() || self.task() == Task::Fly => {
                actions =
                    rules.gains(position, self.state.side()).iter().map(|it| it.action).collect();
            }
            _ => {}
        }
        actions
    }

    /// What the side to act wins by taking the chess piece that has just moved, if it cares to.
    fn exchange(&mut self, last: Action) -> i32 {
        let (side, lead) = (self.state.side(), self.lead(self.state.side()));
        let takers = self.state.legal().into_iter().filter(|it| it.target() == last.target());
        let nets =
            takers.map(|it| self.after(it, |this| this.count(side) - lead - this.exchange(it)));
        nets.max().unwrap_or(0).max(0)
    }

    fn gain(&self, side: Side, lead: i32) -> i32 {
        if self.lead(side) == WIN { WIN } else { self.count(side) - lead }
    }

    fn lead(&self, side: Side) -> i32 {
        let has_won = self.state.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        if has_won { WIN } else { self.count(side) }
    }

    /// A side's lead in points, stones or pawns.
    fn count(&self, side: Side) -> i32 {
        let (rules, position) = (self.state.rules(), self.state.position());
        let of = |side| match (rules.score(position), rules.stock(position, side)) {
            (Some(score), _) => score.points[side] as i32,
            (_, Some(stock)) => {
                i32::from(stock.in_hand + stock.on_board) + (self.banked)(&self.state, side)
            }
            _ => rules
                .pieces(position)
                .filter(|(_, it)| it.side == side)
                .map(|(_, it)| pawns(it.kind))
                .sum(),
        };
        of(side) - of(!side)
    }

    fn task(&self) -> Task {
        self.state.rules().task(self.state.position())
    }

    fn after<T>(&mut self, action: Action, look: impl FnOnce(&mut Self) -> T) -> T {
        self.state.push(action);
        let seen = look(self);
        self.state.pop();
        seen
    }
}

fn pawns(kind: PieceKind) -> i32 {
    let place = ChessPiece::ALL.iter().position(|&it| PieceKind::Chess(it) == kind);
    [1, 3, 3, 5, 9, 0][place.unwrap()]
}
