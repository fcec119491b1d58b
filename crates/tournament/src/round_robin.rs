//! A round robin. It follows the circle method for as long as that fits. Once somebody has come or
//! gone, each round is a largest matching of the games that are still owed.

use fangyuan_rules::Side;
use mwmatching::Matching;

use crate::card::Card;
use crate::{Board, Bye, Round, Tournament};

/// The pairs that have yet to meet.
fn owed(tournament: &Tournament, cards: &[Card]) -> Vec<(usize, usize)> {
    let active = tournament.active();
    let pairs = active.iter().flat_map(|&one| active.iter().map(move |&other| (one, other)));
    pairs.filter(|&(one, other)| one < other && !cards[one].has_met(other)).collect()
}

/// How many games each entrant is still owed.
fn debts(owed: &[(usize, usize)], entrants: usize) -> Vec<usize> {
    let mut debts = vec![0; entrants];
    owed.iter().flat_map(|&(one, other)| [one, other]).for_each(|entrant| debts[entrant] += 1);
    debts
}

/// The fewest rounds in which the games that are owed could be played.
pub(crate) fn rounds_left(tournament: &Tournament) -> usize {
    let owed = owed(tournament, &Card::all(tournament));
    let debts = debts(&owed, tournament.entrants.len());
    let boards = debts.iter().filter(|&&debt| debt > 0).count() / 2;
    debts.into_iter().max().unwrap_or(0).max(owed.len().div_ceil(boards.max(1)))
}

pub(crate) fn pair(tournament: &Tournament) -> Round {
    let (cards, count) = (Card::all(tournament), tournament.entrants.len());
    let owed = owed(tournament, &cards);
    let is_owed = |board: &Board| {
        let (one, other) = (board.entrants.first, board.entrants.second);
        owed.binary_search(&(one.min(other), one.max(other))).is_ok()
    };
    let mut boards = circle(count, tournament.rounds.len());
    if boards.is_empty() || !boards.iter().all(is_owed) {
        boards = matched(&owed, &cards);
    }
    let rests = |entrant: &usize| {
        boards
            .iter()
            .all(|board| Side::BOTH.into_iter().all(|side| board.entrants[side] != *entrant))
    };
    let byes = tournament.active().into_iter().filter(rests).map(|it| (it, Bye::Rest)).collect();
    Round { boards, byes, ..Round::default() }
}

/// A round of the circle method, in which everyone's sides alternate as far as they can.
fn circle(count: usize, round: usize) -> Vec<Board> {
    // The last of an even number stands still, and the others go round.
    let ring = count - 1 + count % 2;
    let fixed = (count.is_multiple_of(2)).then(|| match round % 2 {
        0 => Board::new(round % ring, ring),
        _ => Board::new(ring, round % ring),
    });
    let others = (1..=ring / 2).map(|step| {
        let (ahead, behind) = ((round + step) % ring, (round + ring - step) % ring);
        if step % 2 == 0 { Board::new(ahead, behind) } else { Board::new(behind, ahead) }
    });
    fixed.into_iter().chain(others).collect()
}

/// Those who are owed the most games come first, so that the rounds are as few as can be.
fn matched(owed: &[(usize, usize)], cards: &[Card]) -> Vec<Board> {
    let debts = debts(owed, cards.len());
    let edges = owed.iter().map(|&(one, other)| (one, other, (debts[one] + debts[other]) as i32));
    let mates = Matching::new(edges.collect()).solve();
    let pairs = owed.iter().filter(|&&(one, other)| mates[one] == other);
    let board = |&(one, other): &(usize, usize)| {
        let cost = |side| cards[one].reluctance(side) + cards[other].reluctance(!side);
        if cost(Side::First) <= cost(Side::Second) {
            Board::new(one, other)
        } else {
            Board::new(other, one)
        }
    };
    pairs.map(board).collect()
}
