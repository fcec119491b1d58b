//! Positions for Shape Chess. Computers take each score as it comes, so their games seldom hold a
//! chain of bonus actions or a single defence. Instead stones are strewn, and the score is then set
//! to suit the board. The tests here are only quick guesses, which save most of the proofs.

use std::collections::HashMap;
use std::ops::Range;

use fangyuan_ai::Aim;
use fangyuan_rules::{Action, BoardBuilder, Game, GameKind, Point, Side};
use rand::prelude::*;

/// The stones on a board when it is first looked at, and when it is given up.
pub const FIRST_LOOK: Range<usize> = 10..34;
pub const MOST_STONES: usize = 44;
const TARGET: u32 = 4;
/// A board with more gains than this is too rich for one of them to stand out.
const MOST_GAINS: usize = 60;

/// A drop that scores nothing. Stones gather loosely round their own colour, and the middle.
pub fn strew(game: &Game, rng: &mut impl Rng) -> Option<Action> {
    let (layout, pieces, gains) = (game.layout(), game.pieces(), game.gains(game.side()));
    let middle = Point::new(layout.files / 2, layout.ranks / 2);
    let apart = |one: Point, other: Point| {
        one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank()))
    };
    let weight = |&at: &Point| {
        let is_own_neighbour =
            pieces.iter().any(|&(other, piece)| piece.side == game.side() && apart(at, other) == 1);
        let scores = gains.iter().any(|gain| gain.action == Action::Place(at));
        let pull = u32::from(5_u8.saturating_sub(apart(at, middle)));
        match (scores || game.piece_at(at).is_some(), is_own_neighbour) {
            (true, _) => 0,
            (false, true) => 3 * pull,
            (false, false) => pull,
        }
    };
    layout.points.choose_weighted(rng, weight).ok().map(|&at| Action::Place(at))
}

/// The position with a score at which it probably makes a puzzle of this aim.
pub fn scored_for(game: &Game, aim: Aim) -> Option<String> {
    let (side, mut builder) = (game.side(), BoardBuilder::of(&GameKind::Shape, game));
    let (scorer, to_go) = match aim {
        Aim::Largest => return Some(game.position()),
        Aim::Defence => (!side, has_one_defence(game).then_some(1)?),
        Aim::Win(1) => (side, single_chain(game)?),
        _ => return None,
    };
    let field = if scorer == Side::First { "first-score" } else { "second-score" };
    builder.set(field, &(TARGET - to_go).to_string());
    Some(builder.text())
}

/// Whether just one push leaves the other side no score. A drop would never be the only defence,
/// since a jump to its point does as well.
fn has_one_defence(game: &Game) -> bool {
    let (side, mut after) = (game.side(), game.clone());
    let threats = game.gains(!side);
    if threats.is_empty() || !game.gains(side).is_empty() {
        return false;
    }
    let block = threats[0].action.target().map(Action::Place);
    let pushes = game.legal().into_iter().filter(|action| matches!(action, Action::Push(..)));
    let mut defences = block.into_iter().chain(pushes).filter(|&action| {
        after.play(action).is_ok() && {
            let is_safe = after.gains(!side).is_empty();
            after.undo();
            is_safe
        }
    });
    matches!(defences.next(), Some(Action::Push(..))) && defences.next().is_none()
}

/// The points that only a chain of scores can bring, if every such chain begins on one point.
fn single_chain(game: &Game) -> Option<u32> {
    let (gains, mut totals) = (game.gains(game.side()), HashMap::new());
    let largest = gains.iter().map(|gain| gain.size).max()?;
    if largest >= TARGET || gains.len() > MOST_GAINS {
        return None;
    }
    for gain in gains {
        let total = (gain.size + follow_up(&mut game.clone(), gain.action, 2)).min(TARGET);
        let best = totals.entry(gain.action.target()).or_insert(total);
        *best = total.max(*best);
    }
    let most = *totals.values().max()?;
    (most > largest && totals.values().filter(|&&total| total == most).count() == 1).then_some(most)
}

/// About the most that `depth` bonus actions can score after `action`.
fn follow_up(game: &mut Game, action: Action, depth: u8) -> u32 {
    if depth == 0 || game.play(action).is_err() {
        return 0;
    }
    let gains = game.gains(game.side()).into_iter().take(6);
    let most = gains.map(|gain| gain.size + follow_up(game, gain.action, depth - 1)).max();
    game.undo();
    most.unwrap_or(0)
}
