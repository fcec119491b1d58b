//! Handicaps, which make a fair game between unequal players.

use fangyuan_rules::{
    BoardBuilder, ChessPiece, Game, Piece, PieceKind, PieceSet, Setup, Side, Text, text,
};

/// What the stronger side gives.
///
/// ```
/// use fangyuan_learn::Handicap;
/// use fangyuan_rules::{Game, GameKind, Setup, Side};
///
/// let setup = Setup::new(GameKind::Shape);
/// let setup = Handicap::of(&setup)[1].given_by(Side::First, setup);
/// assert_eq!(Game::new(&setup)?.score().map(|score| score.points.second), Some(2));
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// It plays without this piece.
    Piece(ChessPiece),
    /// The other side starts with this many points.
    Points(u32),
    /// It has this many stones fewer.
    Stones(u8),
}

impl Handicap {
    /// Those that fit a game, the smallest first. A game from a set position has none.
    pub fn of(setup: &Setup) -> Vec<Self> {
        use ChessPiece::{Knight, Queen, Rook};
        let Some(game) = Game::new(setup).ok().filter(|_| setup.position.is_none()) else {
            return Vec::new();
        };
        match (game.score(), game.stock(Side::Second)) {
            (Some(score), _) => {
                let to_go =
                    score.goals[0].saturating_sub(score.points.first.max(score.points.second));
                (1..to_go).take(3).map(Self::Points).collect()
            }
            (_, Some(stock)) => {
                let (spare, step) = (stock.in_hand - stock.loses_with, 1 + stock.in_hand / 16);
                (1..=3).map(|it| it * step).filter(|&it| it < spare).map(Self::Stones).collect()
            }
            _ if setup.kind.profile().pieces == PieceSet::Chess => {
                [Knight, Rook, Queen].map(Self::Piece).into()
            }
            _ => Vec::new(),
        }
    }

    /// What it is called.
    pub fn name(self) -> Text {
        match self {
            Self::Piece(piece) => text!("handicap-piece", piece = PieceKind::Chess(piece)),
            Self::Points(points) => text!("handicap-points", points = points),
            Self::Stones(stones) => text!("handicap-stones", stones = stones),
        }
    }

    /// The game in which `giver` gives it. It is one of [those that fit](Handicap::of).
    pub fn given_by(self, giver: Side, setup: Setup) -> Setup {
        let game = Game::new(&setup).expect("a game that has handicaps is playable");
        let (mut builder, of) = (BoardBuilder::of(&setup.kind, &game), ["first", "second"]);
        match self {
            Self::Piece(piece) => remove(&mut builder, Piece::chess(giver, piece)),
            Self::Points(points) => {
                let start = game.score().map_or(0, |score| score.points[!giver]) + points;
                builder.set(&format!("{}-score", of[!giver as usize]), &start.to_string());
            }
            Self::Stones(stones) => {
                let hand = game.stock(giver).map_or(0, |stock| stock.in_hand - stones);
                builder.set(&format!("{}-hand", of[giver as usize]), &hand.to_string());
            }
        }
        setup.starting_at(builder.text())
    }
}

/// Takes off the piece on the queen's side, as is the custom.
fn remove(builder: &mut BoardBuilder, piece: Piece) {
    let places = builder.pieces.iter().filter(|(_, other)| **other == piece).map(|(&at, _)| at);
    if let Some(at) = places.min_by_key(|at| at.file()) {
        builder.pieces.remove(&at);
    }
    if piece == Piece::chess(piece.side, ChessPiece::Rook) {
        builder.set(["white-long", "black-long"][piece.side as usize], "false");
    }
}
