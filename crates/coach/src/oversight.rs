//! Finds, by the rules alone, what an action gives away or passes over when it need not have.

use fangyuan_rules::{Action, Game, Rules, Task};

use crate::lookahead::{Lookahead, Turn, WIN, with_lookahead};
use crate::net_gain::{GainKind, NetGain};
use crate::variation::Variation;
use crate::{Stake, Stance};

/// A loss that the next turn brings, or a gain that this turn could have brought.
pub(crate) struct Oversight {
    /// [`Stance::Allows`] or [`Stance::Misses`].
    pub stance: Stance,
    /// The line in which it is won.
    pub line: Variation,
    pub net: NetGain,
    /// What the action loses or passes over, as the size of a haul.
    pub size: i32,
    /// The other turn: the better one, or for a missed chance the one that was played.
    pub contrast: Variation,
}

impl Oversight {
    /// The first action on the board of the turn that does better.
    pub fn better_move(&self) -> Action {
        let line = if self.stance == Stance::Misses { &self.line } else { &self.contrast };
        line.steps[line.first_of(line.steps[0].side()).unwrap_or(0)].action
    }

    /// Whether another action is free of this oversight. It is not if the same reply still gains.
    pub fn is_avoided_by(&self, game: &Game, action: Action) -> bool {
        if action == self.better_move() {
            return true;
        }
        if self.stance == Stance::Misses {
            let is_same =
                |it: &Self| it.stance == self.stance && it.net.stake() >= self.net.stake();
            return !find(game, &[action]).iter().any(is_same);
        }
        let reply = self.line.first_of(self.net.side).map(|step| self.line.steps[step].action);
        turn(game, action).is_some_and(|turn| {
            let is_same = turn.reply.is_some_and(|it| it.first().copied() == reply);
            turn.lost <= 0 || turn.lost < self.size && !is_same
        })
    }
}

/// The oversights of the first action that was `played`, the larger first. Any others are the rest
/// of its turn, and the reply is then the one to all of them.
pub(crate) fn find(game: &Game, played: &[Action]) -> Vec<Oversight> {
    let mut found = with_lookahead!(game, ahead => compare(&mut ahead, game, played));
    found.iter_mut().for_each(|all| all.sort_by_key(|it| std::cmp::Reverse(it.net.stake())));
    found.unwrap_or_default()
}

/// The turn that a legal action begins, with the reply that wins most.
pub(crate) fn turn(game: &Game, action: Action) -> Option<Turn> {
    with_lookahead!(game, ahead => turn_of(&mut ahead, game, action))
}

/// What a legal action wins at once. At chess, that is what it keeps after the exchange.
pub(crate) fn gain(game: &Game, action: Action) -> Option<(Variation, NetGain)> {
    let turn = turn(game, action).filter(|turn| turn.won > 0)?;
    let line = line_of(game, &turn.actions, &turn.recaptures)?;
    gain_in(&line, 0, turn.won).map(|net| (line, net))
}

/// What a chess move wins at once, if it keeps something after any reply.
pub(crate) fn capture(game: &Game, action: Action) -> Option<(Variation, NetGain)> {
    let is_move = matches!(action, Action::Chess(..)) && game.check(action).is_ok();
    (is_move && turn(game, action)?.value() > 0).then(|| gain(game, action))?
}

/// What an action wins or saves, if it is no oversight and the player had a free choice. An answer
/// to a check or to a threat of winning is forced, and so is a removal.
pub(crate) fn worth(game: &Game, action: Action) -> Option<Stake> {
    let is_forced = choices(game).len() < 2
        || game.checks().next().is_some()
        || matches!(game.task(), Task::Remove(_));
    if is_forced || action.target().is_none() || game.check(action).is_err() {
        return None;
    }
    let (turn, threat) = with_lookahead!(game, ahead => (ahead.turn(&[action]), ahead.threat()));
    let saved = if turn.reply.is_some() { threat - turn.lost } else { 0 };
    let stake = match turn.value().max(saved) {
        _ if turn.won == WIN => Stake::Game,
        size if size > 0 && threat < WIN => Stake::Material(size as u32),
        _ => return None,
    };
    find(game, &[action]).is_empty().then_some(stake)
}

/// The actions on the board that the seat to act can bring about. A master chooses among all roles.
fn choices(game: &Game) -> Vec<Action> {
    let mut actions = if game.task() == Task::Decide { game.moves() } else { game.legal() };
    actions.retain(|action| !matches!(action, Action::RaiseHand(_)));
    actions
}

fn turn_of<R: Rules>(ahead: &mut Lookahead<R>, game: &Game, action: Action) -> Option<Turn> {
    match action {
        Action::RaiseHand(_) => None,
        // A delegation is as good as its role's best move.
        Action::Delegate(_) => {
            let of_role = choices(game).into_iter().filter(|&it| game.first_step(it) == action);
            ahead.best(&of_role.collect::<Vec<_>>(), i32::MIN, |_| true)
        }
        _ => Some(ahead.turn(&[action])),
    }
}

fn compare<R: Rules>(
    ahead: &mut Lookahead<R>,
    game: &Game,
    played: &[Action],
) -> Option<Vec<Oversight>> {
    let (shown, choices) = (Variation::after(game, played)?, choices(game));
    let own = turn_of(ahead, game, *played.first()?)?;
    let is_safer = |other: &Turn| other.reply.is_some() && other.lost < own.lost;
    let safer = (own.lost > 0)
        .then(|| ahead.best(&ahead.final_actions(&choices), own.value(), is_safer))
        .flatten();
    // A gain is not missed if it was better still to defend.
    let floor = safer.as_ref().map_or(own.value(), |safer| safer.value() - 1);
    let gaining = ahead.gaining(&choices);
    let richer = ahead.best(&gaining, floor, |other| other.won > own.won && other.lost < WIN);

    let size = own.lost;
    let on_board = shown.steps.iter().filter(|step| step.is_on_board());
    let on_board: Vec<_> = on_board.map(|step| step.action).collect();
    let actual = if on_board.is_empty() { own } else { ahead.turn(&on_board) };
    let allowed = safer.and_then(|safer| {
        let line = line_of(game, &actual.actions, actual.reply.as_ref()?)?;
        let net = gain_in(&line, 1, actual.lost)?;
        let contrast = line_of(game, &safer.actions, safer.reply.as_ref()?)?;
        Some(Oversight { stance: Stance::Allows, line, net, size, contrast })
    });
    let missed = richer.and_then(|richer| {
        let line = line_of(game, &richer.actions, &richer.recaptures)?;
        let (net, contrast) = (gain_in(&line, 0, richer.won)?, shown);
        Some(Oversight { stance: Stance::Misses, line, net, size: richer.won, contrast })
    });
    Some(allowed.into_iter().chain(missed).collect())
}

fn line_of(game: &Game, turn: &[Action], answer: &[Action]) -> Option<Variation> {
    Variation::delegating(game, &[turn, answer].concat())
}

/// What a turn of a line wins. At chess it is the first capture of an exchange that is worth `size`.
fn gain_in(line: &Variation, turn: usize, size: i32) -> Option<NetGain> {
    let index = line.steps.iter().position(|step| step.turn == turn && step.is_on_board())?;
    let (step, settled) = (&line.steps[index], line.steps.last()?.turn);
    let kind = match (step.promotion(), step.victim()) {
        _ if size == WIN => return line.win(),
        (Some((at, _)), _) => GainKind::Promotion(at),
        (_, Some((at, piece))) => GainKind::Piece(at, piece.kind),
        _ => return line.net_gains().into_iter().find(|net| net.turn == turn && net.step >= index),
    };
    Some(NetGain { side: step.side(), kind, size, step: index, turn, settled })
}
