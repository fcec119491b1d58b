//! The marks that a player can switch on, and the insights that are always shown.

use std::collections::BTreeSet;

use bevy::prelude::*;
use fangyuan_rules::{Game, Insight, Point};

use super::active::ActiveGame;
use super::command::Order;
use super::marks;
use crate::base::Settings;
use crate::board::state::spot;
use crate::board::{BoardState, Mark, Tone};

pub fn marks(active: &ActiveGame, state: &BoardState, settings: &Settings) -> Vec<Mark> {
    let (game, is_aided) = (active.game(), active.allows(Order::Hint));
    let studies = settings.mirrors || settings.liberties || settings.secure_shapes;
    let insights = game.insights().into_iter().chain(if is_aided && studies {
        game.study()
    } else {
        Vec::new()
    });
    let marks = insights.flat_map(|insight| match insight {
        Insight::Check(route) => marks::check(route, state),
        Insight::Protected(at) => vec![Mark::Guarded(at)],
        _ if !is_aided => Vec::new(),
        Insight::Attack(route) if settings.shows_attacks(active.players()) => {
            vec![Mark::route(route, Tone::Attack), Mark::Attacked(route.to)]
        }
        Insight::Shield(route, shield) if settings.shields => {
            vec![
                Mark::route(route, Tone::Shield),
                Mark::beyond(route, Tone::Shield),
                Mark::Guarded(shield),
            ]
        }
        Insight::Axis(mirror, low, high) if settings.mirrors => {
            vec![Mark::Axis(mirror, Rect::from_corners(spot(low), spot(high)))]
        }
        Insight::Liberties(at, count) if settings.liberties => vec![Mark::Liberties(at, count)],
        Insight::Secure(at) if settings.secure_shapes => vec![Mark::Secure(at)],
        _ => Vec::new(),
    });
    marks
        .chain(
            threats(game)
                .into_iter()
                .filter(|_| is_aided && settings.scoring_aid)
                .map(Mark::Threat),
        )
        .collect()
}

/// Where the opponent's piece would land in scoring.
fn threats(game: &Game) -> BTreeSet<Point> {
    let gains = game.to_act().into_iter().flat_map(|seat| game.gains(!seat.side));
    gains.filter_map(|gain| gain.action.target()).collect()
}

/// Where the piece in hand would score. With none in hand, where a new stone would.
pub fn gains(game: &Game, held: Option<Point>, settings: &Settings) -> impl Iterator<Item = Mark> {
    let gains = game
        .to_act()
        .filter(|_| settings.scoring_aid)
        .into_iter()
        .flat_map(|seat| game.gains(seat.side));
    let own = gains.filter(move |gain| gain.action.origin() == held);
    own.filter_map(|gain| Some(Mark::Gain(gain.action.target()?, gain.size)))
}
