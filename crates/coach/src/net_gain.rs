//! What each side wins in a line: pieces, points, stones, or the game.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fangyuan_rules::{Action, ChessPiece, Ending, Form, Game, GameEvent, PieceKind, Point, Side};

use crate::variation::{Step, Variation};
use crate::{Stake, placing};

/// A gain's weight as a reason is multiplied by this for each turn that it lies ahead.
const DISCOUNT: f32 = 0.75;
/// More scoring points than this means one shape that scores anywhere, not a double threat.
const MOST_THREATS: usize = 8;

/// What a side wins in one turn, or in one exchange of chess pieces.
#[derive(Clone, Copy)]
pub(crate) struct NetGain {
    pub side: Side,
    pub kind: GainKind,
    /// In pawns, points or stones.
    pub size: i32,
    /// The index of the step that makes the gain.
    pub step: usize,
    pub turn: usize,
    /// The turn by which the exchange is over, and the gain is certain.
    pub settled: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GainKind {
    /// Mate within this many moves.
    Mate(usize),
    Win,
    Piece(Point, PieceKind),
    Promotion(Point),
    Points,
    /// Removals, for a pattern made by a move.
    Stones(Form),
    /// Removals at the opening, for a pattern made while placing.
    Pattern(Form),
    /// The other side has to pass.
    Blockade,
    /// Nothing yet, but the side could score, capture or finish a pattern on this point.
    Threat(Point),
    /// Nothing is won, but the king is castled.
    Castling,
}

impl NetGain {
    pub fn stake(self) -> Stake {
        match self.kind {
            GainKind::Mate(_) | GainKind::Win => Stake::Game,
            GainKind::Blockade | GainKind::Threat(_) | GainKind::Castling => Stake::Position,
            _ => Stake::Material(self.size.unsigned_abs()),
        }
    }
}

impl Variation {
    /// The forced win in the line, if there is one.
    pub fn win(&self) -> Option<NetGain> {
        let ((side, actions), last) = (self.forced?, self.steps.last()?);
        let moves = (actions + usize::from(side == self.steps[0].side())) / 2;
        let shown = last.turn / 2 + 1;
        let is_mate = self.end.outcome()?.ending == Ending::Checkmate;
        let kind = if is_mate { GainKind::Mate(moves.max(shown)) } else { GainKind::Win };
        let (step, turn) = (self.steps.len() - 1, last.turn);
        Some(NetGain { side, kind, size: 0, step, turn, settled: turn })
    }

    /// Everything else that is won, in order.
    pub fn net_gains(&self) -> Vec<NetGain> {
        let steps: Vec<_> =
            self.steps.iter().enumerate().filter(|(_, step)| step.is_on_board()).collect();
        if steps.iter().any(|(_, step)| matches!(step.action, Action::Chess(..))) {
            // The answer to a check does not end an exchange.
            let goes_on = |(_, step): &(usize, &Step), (index, _): &(usize, &Step)| {
                let earlier = steps.iter().rev().find(|(_, other)| other.turn + 1 == step.turn);
                step.is_forcing()
                    || earlier.is_some_and(|(_, other)| other.checks())
                        && self.steps[*index].is_forcing()
            };
            steps.chunk_by(goes_on).filter_map(exchange).collect()
        } else {
            let turns = steps.chunk_by(|(_, one), (_, other)| one.turn == other.turn);
            turns.filter_map(|turn| self.turn_gain(turn)).collect()
        }
    }

    /// The largest threat that each side's first turn leaves behind. A later one depends on the replies.
    pub fn threats(&self) -> Vec<NetGain> {
        let ends = self.steps.iter().enumerate().filter(|&(index, step)| {
            let after = self.position_after(index);
            step.turn < 2 && after.side() != step.side() && after.outcome().is_none()
        });
        let threats = ends.filter_map(|(index, step)| {
            let (side, turn) = (step.side(), step.turn);
            let (action, size) = largest_gain(self.position_after(index), side)?;
            let kind = GainKind::Threat(action.landing()?);
            Some(NetGain { side, kind, size: size as i32, step: index, turn, settled: turn })
        });
        threats.collect()
    }

    /// If a gain is a threat, the point of another that stands beside it.
    pub fn second_threat(&self, net: NetGain) -> Option<Point> {
        let GainKind::Threat(at) = net.kind else { return None };
        second_threat(self.position_after(net.step), net.side, at)
    }

    /// Whether a turn wins nothing. To call any other a threat would say too little.
    pub fn is_quiet(&self, turn: usize) -> bool {
        self.net_gains().iter().all(|net| net.turn != turn)
    }

    /// The castling with which the line begins, if it does.
    pub fn castling(&self) -> Option<NetGain> {
        let side = self.steps[0].side();
        let step = self.first_of(side).filter(|&step| self.steps[step].castles())?;
        Some(NetGain { side, kind: GainKind::Castling, size: 0, step, turn: 0, settled: 0 })
    }

    /// What one turn scores or captures, bonus actions included.
    fn turn_gain(&self, turn: &[(usize, &Step)]) -> Option<NetGain> {
        let mut net_gains = turn.iter().filter_map(|&(index, step)| {
            let (side, kind, size) = gain(step, self.position_after(index))?;
            Some(NetGain { side, kind, size, step: index, turn: step.turn, settled: step.turn })
        });
        let first = net_gains.next()?;
        if first.kind == GainKind::Blockade {
            return Some(NetGain { turn: first.turn.checked_sub(1)?, ..first });
        }
        let more: i32 = net_gains.filter(|net| net.side == first.side).map(|net| net.size).sum();
        Some(NetGain { size: first.size + more, ..first })
    }
}

/// Each action with which a side would score, capture or finish a pattern, and for how much.
pub(crate) fn gains(game: &Game, side: Side) -> impl Iterator<Item = (Action, u32)> + use<> {
    let patterns =
        game.fangqi().into_iter().flat_map(|state| placing::nearly_finished(state, side));
    let patterns: Vec<_> = patterns.map(|(at, size)| (Action::Place(at), size)).collect();
    let gains = game.gains(side).into_iter().map(|gain| (gain.action, gain.size));
    gains.chain(patterns)
}

/// The first of the largest [`gains`].
pub(crate) fn largest_gain(game: &Game, side: Side) -> Option<(Action, u32)> {
    gains(game, side).min_by_key(|&(_, size)| Reverse(size))
}

/// Another point on which a side threatens to gain, if `one` is such a point.
pub(crate) fn second_threat(game: &Game, side: Side, one: Point) -> Option<Point> {
    let mut points: BTreeSet<_> = gains(game, side).filter_map(|(it, _)| it.landing()).collect();
    (points.len() <= MOST_THREATS && points.remove(&one)).then(|| points.pop_first())?
}

fn gain(step: &Step, after: &Game) -> Option<(Side, GainKind, i32)> {
    let side = step.side();
    if step.action == Action::Pass {
        return Some((!side, GainKind::Blockade, 1));
    }
    let points: u32 = step.events().map(GameEvent::points).sum();
    if points > 0 {
        return Some((side, GainKind::Points, points as i32));
    }
    let patterns = step.events().filter_map(|event| match *event {
        GameEvent::Formed(ref figure, captures) => Some((figure.form, i32::from(captures))),
        _ => None,
    });
    let (form, captures) = patterns.reduce(|(form, sum), (_, more)| (form, sum + more))?;
    if captures > 0 {
        return Some((side, GainKind::Stones(form), captures));
    }
    let banked = placing::held(after, side) - placing::held(&step.before, side);
    step.before.fangqi().is_some_and(placing::awaits_opening).then_some((
        side,
        GainKind::Pattern(form),
        banked as i32,
    ))
}

/// The net result of a run of captures, named after the best piece that its winner takes.
fn exchange(run: &[(usize, &Step)]) -> Option<NetGain> {
    let won_by = |side| {
        let own = run.iter().filter(|(_, step)| step.side() == side);
        own.map(|(_, step)| material(step)).sum::<i32>()
    };
    let lead = won_by(Side::First) - won_by(Side::Second);
    let side = if lead > 0 { Side::First } else { Side::Second };
    let own = run.iter().rev().filter(|(_, step)| lead != 0 && step.side() == side);
    let &(index, step) = own.max_by_key(|(_, step)| material(step))?;
    let kind = match (step.victim(), step.promotion()) {
        (_, Some((at, _))) => GainKind::Promotion(at),
        (victim, _) => victim.map(|(at, piece)| GainKind::Piece(at, piece.kind))?,
    };
    let (_, last) = run.iter().rfind(|(_, step)| material(step) > 0)?;
    Some(NetGain { side, kind, size: lead.abs(), step: index, turn: step.turn, settled: last.turn })
}

fn material(step: &Step) -> i32 {
    step.victim().map_or(0, |(_, piece)| pawns(piece.kind))
        + step.promotion().map_or(0, |(_, piece)| pawns(piece.kind) - 1)
}

pub(crate) fn pawns(kind: PieceKind) -> i32 {
    match kind {
        PieceKind::Chess(ChessPiece::Queen) => 9,
        PieceKind::Chess(ChessPiece::Rook) => 5,
        PieceKind::Chess(ChessPiece::Bishop | ChessPiece::Knight) => 3,
        _ => 1,
    }
}

/// What `side` has won, less what it has lost, by the end of a turn.
pub(crate) fn balance(net_gains: &[NetGain], side: Side, turn: usize) -> i32 {
    let so_far = net_gains.iter().filter(|net| net.turn <= turn);
    so_far.map(|net| if net.side == side { net.size } else { -net.size }).sum()
}

/// The gain that best separates two lines: the opponent's after the mover's `worse` action, or the
/// mover's after the `better`. The other line has no equal gain by the same turn.
pub(crate) fn difference(
    mover: Side,
    worse: &[NetGain],
    better: &[NetGain],
    is_sure: impl Fn(NetGain) -> bool,
) -> Option<NetGain> {
    let gap = |turn| balance(better, mover, turn) - balance(worse, mover, turn);
    let won = |net_gains: &[NetGain], side, turn| -> i32 {
        let own = net_gains.iter().filter(|net| net.side == side && net.turn <= turn);
        own.map(|net| net.size).sum()
    };
    let allowed = worse.iter().filter(|net| net.side != mover).map(|net| (net, worse, better));
    let missed = better.iter().filter(|net| net.side == mover).map(|net| (net, better, worse));
    let weighed = allowed.chain(missed).filter_map(|(&net, own, other)| {
        let excess = won(own, net.side, net.turn) - won(other, net.side, net.turn);
        // A lead that is gone by the end of the lines is a reason only if it is taken at once.
        let lasts = gap(usize::MAX) > 0 || net.turn <= 1;
        let weight = excess.min(net.size) as f32 * DISCOUNT.powi(net.turn as i32);
        (excess > 0 && gap(net.turn) > 0 && lasts).then_some((net, weight))
    });
    let mut weighed: Vec<_> = weighed.collect();
    weighed.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    weighed.into_iter().map(|(net, _)| net).rfind(|&net| is_sure(net))
}
