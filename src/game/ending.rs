//! What the board shows once the game is over: why a mated king cannot escape, or the figure that
//! has won.

use fangyuan_rules::{ChessPiece, Ending, Figure, GameEvent, IllegalAction, Outcome, Piece, Point};
use fangyuan_session::Session;

use super::position::board_state;
use super::team::your_side;
use crate::board::{Mark, Mood, Tone};

pub fn mood(session: &Session, outcome: Outcome) -> Mood {
    match outcome.winner {
        None => Mood::Draw,
        Some(winner) if your_side(session.players(), session.details()) == Some(!winner) => {
            Mood::Loss
        }
        Some(_) => Mood::Win,
    }
}

/// The figures of the turn that won the game by scoring or capturing.
pub fn winning_figures(session: &Session) -> Vec<&Figure> {
    let Some(Outcome {
        winner: Some(winner),
        ending: Ending::Target | Ending::Rounds | Ending::TooFewStones,
    }) = session.outcome()
    else {
        return Vec::new();
    };
    let last_turn = session.played().iter().rev().take_while(|turn| turn.side == winner);
    let mut figures =
        last_turn.map(|turn| turn.events.iter().filter_map(GameEvent::figure).collect::<Vec<_>>());
    figures.find(|figures| !figures.is_empty()).unwrap_or_default()
}

/// The stones of a winning shape. The rules take them off, but the board keeps them in sight.
pub fn kept_stones(session: &Session) -> Vec<(Point, Piece)> {
    let Some(winner) = session.outcome().and_then(|outcome| outcome.winner) else {
        return Vec::new();
    };
    let shapes = winning_figures(session).into_iter().filter(|figure| figure.mirror.is_some());
    shapes.flat_map(|shape| &shape.points).map(|&at| (at, Piece::stone(winner))).collect()
}

/// A mated king's square, and each square beside it that is not its own side's, with why it cannot
/// go there.
pub fn escapes(session: &Session) -> Option<(Point, Vec<(Point, IllegalAction)>)> {
    session.outcome().filter(|outcome| outcome.ending == Ending::Checkmate)?;
    let (game, state) = (session.game(), board_state(session.game()));
    let own = Piece::chess(game.side(), ChessPiece::King);
    let (&king, _) = state.pieces.iter().find(|(_, piece)| **piece == own)?;
    let is_open = |at: &Point| game.piece_at(*at).is_none_or(|piece| piece.side != own.side);
    let beside = state.neighbours(king).into_iter().filter(is_open);
    Some((king, beside.filter_map(|to| Some((to, game.obstacle(king, to)?))).collect()))
}

/// The marks of the ending, in groups that the finale shows one after another.
pub fn marks(session: &Session) -> Vec<Vec<Mark>> {
    let escapes = escapes(session).into_iter().flat_map(|(_, escapes)| escapes).map(|(to, why)| {
        let cause = match why {
            IllegalAction::KingInCheck(route, _) => Some(Mark::route(route, Tone::Attack)),
            _ => why.culprit().map(Mark::Blocker),
        };
        cause.into_iter().chain([Mark::Refused(to)]).collect()
    });
    let figures = winning_figures(session).into_iter().flat_map(|figure| {
        let glows = figure.points.iter().copied().map(Mark::Glow);
        glows.chain([Mark::Figure(figure.clone(), 1.0, Tone::Score)])
    });
    [figures.collect()].into_iter().chain(escapes).collect()
}
