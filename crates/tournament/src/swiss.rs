//! A Swiss round, as one maximum-weight matching. It is not FIDE's Dutch system.
//!
//! An edge joins two entrants who may meet, or one who may have the bye and a dummy. The costs rank
//! what is wanted: like scores and a low bye, then the sides that are due, and last the top half of a
//! score group against its bottom half.

use std::cmp::Reverse;

use fangyuan_rules::{Error, Side, err};
use mwmatching::{Matching, SENTINEL};

use crate::card::Card;
use crate::{Board, Bye, Round, Tournament};

/// For the square of the half points between two entrants, which is taken as at most the limit.
const SCORE_COST: i32 = 100_000;
const WIDEST_GAP: i32 = 40;
/// For each unit of [`Card::reluctance`]. The places in a score group cost less than one of these.
const SIDE_COST: i32 = 2_000;
/// More than any edge's cost, and small enough for the library's sums to fit.
const HEAVIEST: i32 = 200_000_000;

pub(crate) fn pair(tournament: &Tournament) -> Result<Round, Error> {
    let (cards, mut order) = (Card::all(tournament), tournament.active());
    order.sort_by_key(|&it| Reverse((cards[it].points, tournament.entrants[it].rating)));
    let (count, card) = (order.len(), |place: usize| &cards[order[place]]);
    let gap = |high: usize, low: usize| card(high).points.halves() - card(low).points.halves();
    let group_size = |place| (0..count).filter(|&other| gap(place, other) == 0).count();
    let group_sizes: Vec<_> = (0..count).map(group_size).collect();

    let mut edges = Vec::new();
    for (high, low) in (0..count).flat_map(|high| (high + 1..count).map(move |low| (high, low))) {
        let sides = best_side(card(high), card(low), Side::First);
        if let Some((_, reluctance)) = sides.filter(|_| !card(high).has_met(order[low])) {
            let ideal = if gap(high, low) == 0 { group_sizes[high] / 2 } else { 1 };
            let cost = SCORE_COST * gap(high, low).min(WIDEST_GAP).pow(2)
                + SIDE_COST * reluctance
                + (low - high).abs_diff(ideal) as i32;
            edges.push((high, low, HEAVIEST - cost));
        }
    }
    for place in (0..count).filter(|&place| count % 2 == 1 && !card(place).has_free_point) {
        // The bye counts as an opponent two points below the last, so that it goes far down.
        // For a late arrival, who came to play, it is a point lower still.
        let is_late = card(place).games.is_empty() && !tournament.rounds.is_empty();
        let gap = (gap(place, count - 1) + if is_late { 6 } else { 4 }).min(WIDEST_GAP);
        edges.push((place, count, HEAVIEST - SCORE_COST * gap.pow(2) - 4 * (count - place) as i32));
    }
    let mates =
        if edges.is_empty() { Vec::new() } else { Matching::new(edges).max_cardinality().solve() };

    let mut round = Round::default();
    for high in 0..count {
        match mates.get(high).copied().filter(|&mate| mate != SENTINEL) {
            None => return Err(err!("round-impossible")),
            Some(mate) if mate == count => round.byes.push((order[high], Bye::Full)),
            Some(low) if low > high => {
                // Where neither cares, the higher has each side on every other board.
                let usual = Side::BOTH[round.boards.len() % 2];
                let (side, _) = best_side(card(high), card(low), usual).expect("they are joined");
                let (high, low) = (order[high], order[low]);
                round.boards.push(if side == Side::First {
                    Board::new(high, low)
                } else {
                    Board::new(low, high)
                });
            }
            Some(_) => {}
        }
    }
    Ok(round)
}

/// The allowed side for the higher of two entrants that suits both best, and what they still mind.
fn best_side(high: &Card, low: &Card, usual: Side) -> Option<(Side, i32)> {
    let allowed =
        [usual, !usual].into_iter().filter(|&side| high.may_have(side) && low.may_have(!side));
    let costed = allowed.map(|side| (side, high.reluctance(side) + low.reluctance(!side)));
    costed.min_by_key(|&(side, cost)| (cost, high.reluctance(side)))
}
