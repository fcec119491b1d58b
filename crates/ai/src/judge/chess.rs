//! Both chess games: material, and a little for pawns that advance and men that get out.

use std::cmp::Reverse;

use fangyuan_rules::battle_group::BattleGroup;
use fangyuan_rules::torus::Torus;
use fangyuan_rules::{Action, Kind, Line, Man, Point, Rules, Side};

use super::{Judge, own_actions};

fn value(kind: Kind) -> i32 {
    match kind {
        Kind::Man(Man::Pawn) => 100,
        Kind::Man(Man::Knight) => 310,
        Kind::Man(Man::Bishop) => 320,
        Kind::Man(Man::Rook) => 500,
        Kind::Man(Man::Queen) => 900,
        _ => 0,
    }
}

/// A side's men, each with what `placement` makes of its square and the ranks that it has gained.
fn material<R: Rules>(line: &Line<R>, side: Side, placement: impl Fn(Point, i32) -> i32) -> i32 {
    let own = line.rules().pieces(line.position()).filter(|(_, piece)| piece.side == side);
    own.map(|(at, piece)| {
        let advance = i32::from(if side == Side::First { at.rank() } else { 7 - at.rank() });
        value(piece.kind)
            + match piece.kind {
                Kind::Man(Man::Pawn) => 2 * advance * advance,
                Kind::Man(Man::King) => 0,
                _ => placement(at, advance),
            }
    })
    .sum()
}

/// Captures and promotions: the largest prize first, and then the cheapest taker.
fn captures<R: Rules>(line: &Line<R>) -> Vec<Action> {
    let value_at =
        |at| line.rules().piece_at(line.position(), at).map_or(0, |piece| value(piece.kind));
    let prize = |action: &Action| match *action {
        Action::Chess(_, to, promotion) => {
            value_at(to) + promotion.map_or(0, |man| value(Kind::Man(man)))
        }
        _ => 0,
    };
    let mut actions = line.legal();
    actions.retain(|action| prize(action) > 0);
    actions.sort_by_cached_key(|action| (Reverse(prize(action)), action.origin().map(value_at)));
    actions
}

impl Judge for Torus {
    const COST: u32 = 1;
    const GAIN_DEPTH: i32 = 6;

    /// A torus has no centre. What counts is leaving the crowd at home, where there is no space.
    fn standing(line: &Line<Self>, side: Side) -> i32 {
        material(line, side, |_, advance| if (2..6).contains(&advance) { 15 } else { 0 })
    }

    fn forcing(line: &Line<Self>) -> Vec<Action> {
        captures(line)
    }

    fn finishers(line: &Line<Self>) -> Vec<Action> {
        line.legal()
    }
}

impl Judge for BattleGroup {
    const COST: u32 = 1;
    const GAIN_DEPTH: i32 = 6;

    fn standing(line: &Line<Self>, side: Side) -> i32 {
        let from_edge = |place: u8| i32::from(place.min(7 - place));
        material(line, side, |at, _| 5 * (from_edge(at.file()) + from_edge(at.rank())))
    }

    /// A role's captures lie behind a delegation.
    fn forcing(line: &Line<Self>) -> Vec<Action> {
        let delegations =
            line.legal().into_iter().filter(|action| matches!(action, Action::Delegate(_)));
        captures(line).into_iter().chain(delegations).collect()
    }

    fn finishers(line: &Line<Self>) -> Vec<Action> {
        own_actions(line)
    }
}
