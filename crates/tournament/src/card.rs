//! What each entrant has had so far, as on a pairing card.

use fangyuan_rules::Side;

use crate::{Bye, Points, Round, Score, Tournament};

/// The most games by which one side may outnumber the other.
const MOST_IMBALANCE: i32 = 2;

#[derive(Clone, Default)]
pub(crate) struct Card {
    pub points: Points,
    /// Each opponent, with what the entrant has from that game.
    pub games: Vec<(usize, Points)>,
    /// The sides that the entrant had in the games that were played.
    pub sides: Vec<Side>,
    /// Whether the entrant has had a point without a game, and so may have no bye.
    pub has_free_point: bool,
    pub wins: usize,
}

impl Card {
    /// Every entrant's.
    pub fn all(tournament: &Tournament) -> Vec<Self> {
        let mut cards = vec![Self::default(); tournament.entrants.len()];
        for Round { boards, byes, .. } in &tournament.rounds {
            for (board, side) in boards.iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
                let (card, score) = (&mut cards[board.entrants[side]], board.score);
                let points = score.map(|score| score.points(side)).unwrap_or_default();
                card.points += points;
                card.games.push((board.entrants[!side], points));
                card.sides.extend(score.is_none_or(Score::is_played).then_some(side));
                card.has_free_point |= score == Some(Score::Forfeit(Some(side)));
                card.wins += usize::from(score == Some(Score::Win(side)));
            }
            for &(entrant, bye) in byes {
                cards[entrant].points += bye.points();
                cards[entrant].has_free_point |= bye == Bye::Full;
            }
        }
        cards
    }

    pub fn has_met(&self, other: usize) -> bool {
        self.games.iter().any(|&(opponent, _)| opponent == other)
    }

    /// How many more games it has had with `side` than with the other.
    fn surplus(&self, side: Side) -> i32 {
        self.sides.iter().map(|&had| if had == side { 1 } else { -1 }).sum()
    }

    /// Whether one more game with a side keeps the sides within two, and never three alike in a row.
    pub fn may_have(&self, side: Side) -> bool {
        self.surplus(side) < MOST_IMBALANCE && !self.sides.ends_with(&[side; 2])
    }

    /// How much it would rather not have a side: most if it has had more of it, and a little if it
    /// had it last.
    pub fn reluctance(&self, side: Side) -> i32 {
        match self.surplus(side) {
            0 => i32::from(self.sides.last() == Some(&side)),
            surplus => 2 * surplus.max(0),
        }
    }
}

impl Bye {
    pub(crate) fn points(self) -> Points {
        match self {
            Self::Full => Points::WIN,
            Self::Half => Points::DRAW,
            Self::Rest => Points::default(),
        }
    }
}
