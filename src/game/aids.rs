//! The marks that a player can switch on, and the insights that are always shown.

use bevy::prelude::*;
use fangyuan_rules::{Action, Game, Insight, Point};
use fangyuan_table::Mode;
use fangyuan_worker::{Aid, FindAids, Snapshot};

use super::active::ActiveGame;
use super::marks;
use crate::base::{Job, Jobs, Settings, jobs};
use crate::board::{BoardState, Mark, spot};

/// The aids that need a search. A background job finds them, so that no frame waits.
#[derive(Resource, Default)]
pub struct AidSearch {
    job: Option<Job<Aid>>,
    marks: Vec<Mark>,
    /// Each action that would score, and how much.
    gains: Vec<(Action, u32)>,
}

pub fn search(
    mut aid_search: ResMut<AidSearch>,
    (active, settings, jobs): (Res<ActiveGame>, Res<Settings>, Res<Jobs>),
) {
    if active.is_changed() || settings.is_changed() {
        // Aids are off in an exercise, where they would give the answer away.
        let is_wanted = active.local_view().aids
            && active.mode() != Mode::Exercise
            && (settings.scoring_aid || settings.mirrors || settings.secure_shapes);
        *aid_search = AidSearch::default();
        aid_search.job = is_wanted.then(|| {
            jobs.search(FindAids {
                session: Snapshot::of(&active),
                scoring: settings.scoring_aid,
                mirrors: settings.mirrors,
                secure_shapes: settings.secure_shapes,
            })
        });
    }
    for aid in jobs::poll(&mut aid_search.bypass_change_detection().job) {
        match aid {
            Aid::Threats(points) => aid_search.marks.extend(points.into_iter().map(Mark::Threat)),
            Aid::Gains(gains) => aid_search.gains = gains,
            Aid::Insights(insights) => {
                let files = active.game().layout().files;
                aid_search
                    .marks
                    .extend(insights.into_iter().filter_map(|it| shape_mark(it, files)));
            }
        }
    }
}

fn shape_mark(insight: Insight, files: u8) -> Option<Mark> {
    match insight {
        Insight::Axis(mirror, low, high) => {
            // A shape across a seam has its far corner on the next copy of the board.
            let size = (spot(high) - spot(low)).rem_euclid(Vec2::splat(files.into()));
            Some(Mark::Axis(mirror, Rect::from_corners(spot(low), spot(low) + size)))
        }
        Insight::Secure(at) => Some(Mark::Secure(at)),
        _ => None,
    }
}

impl AidSearch {
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The figures that the opponent could make by landing on a marked point that is pointed at.
    pub fn threatened_figures(&self, game: &Game, focus: Option<Point>) -> Vec<Mark> {
        let threat = focus.filter(|&at| self.marks.contains(&Mark::Threat(at))).and_then(|at| {
            let there =
                game.gains(!game.side()).into_iter().filter(|it| it.action.landing() == Some(at));
            there.max_by_key(|gain| gain.size)
        });
        threat.into_iter().flat_map(|gain| marks::threatened_figures(game, gain.action)).collect()
    }

    /// Marks where the `held` piece would score, or a new stone if nothing is held.
    pub fn gains(&self, held: Option<Point>) -> impl Iterator<Item = Mark> {
        let own = self.gains.iter().filter(move |(action, _)| action.origin() == held);
        own.filter_map(|&(action, size)| Some(Mark::Gain(action.target()?, size)))
    }
}

/// The aids that are cheap enough to compute without a background job.
pub fn marks(active: &ActiveGame, state: &BoardState, settings: &Settings) -> Vec<Mark> {
    let (game, is_aided) = (active.game(), active.local_view().aids);
    let liberties = if is_aided && settings.liberties { game.liberties() } else { Vec::new() };
    let insights = game.insights().into_iter().chain(liberties);
    let marks = insights.flat_map(|insight| match insight {
        Insight::Check(route) => marks::check(route, state),
        _ if !is_aided => Vec::new(),
        Insight::Attack(route) if settings.shows_attacks(active.players()) => {
            vec![Mark::Attacked(route.to)]
        }
        Insight::Shield(_, shield) if settings.shields => vec![Mark::Guarded(shield)],
        Insight::Liberties(at, count) => vec![Mark::Liberties(at, count)],
        _ => Vec::new(),
    });
    marks.collect()
}
