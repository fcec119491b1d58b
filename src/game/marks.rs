//! Composes the main board's position and marks from the active game.

use std::collections::HashSet;

use bevy::prelude::*;
use fangyuan_content::Rgb;
use fangyuan_rules::{Action, Game, GameEvent, Point, Reach, Route, Side, Task, Touch};
use fangyuan_session::{Drawing, Session};

use super::active::ActiveGame;
use super::aids::{self, AidSearch};
use super::coaching::CoachPanel;
use super::explanation::{self, PointedSentences};
use super::feed::ProjectorFeed;
use super::placing::Placing;
use super::position::board_state;
use super::selection::Selection;
use super::{ending, hover, team};
use crate::base::{Seating, Settings};
use crate::board::{
    BoardState, Effects, Mark, Marks, Pointing, Ride, Stage, Surface, Tone, offset, spot,
};
use crate::input::{Blocked, Grabbable, Patterns, Sketch, Targets};
use crate::ui::{Locale, UiTheme};

/// With more targets than this, as for a jump, they are marked faintly.
pub const MANY_TARGETS: usize = 32;

/// The share of the finale in which the ending's marks come up.
const REVEAL_SHARE: f32 = 0.6;

/// What a hint, a review or a lesson points out.
#[derive(Resource, Default, PartialEq)]
pub struct AdviceMarks(pub Vec<Mark>);

/// The marks that are costly to work out, kept until what they depend on changes.
#[derive(Resource, Default)]
pub struct MarkCache {
    of_position: Vec<Mark>,
    of_selection: Vec<Mark>,
    /// In the groups in which they come up.
    of_ending: Vec<Vec<Mark>>,
}

/// Puts the position on the main board.
pub fn show_position(
    stage: Single<(&mut BoardState, &Surface), With<Stage>>,
    active: Res<ActiveGame>,
    settings: Res<Settings>,
    mut cache: ResMut<MarkCache>,
) {
    let (mut state, surface) = stage.into_inner();
    let is_face_to_face = settings.seating_of(active.players()) == Seating::FaceToFace;
    let across =
        is_face_to_face.then_some(if surface.flipped { Side::First } else { Side::Second });
    if active.is_changed() || state.across != across {
        let mut shown = BoardState { across, ..board_state(active.game()) };
        shown.style.faces_fight = true;
        shown.pieces.extend(ending::kept_stones(&active));
        state.set_if_neq(shown);
        cache.of_ending = ending::marks(&active);
    }
}

/// Works out the position's marks, and tells the input which pieces can be picked up.
pub fn mark_position(
    state: Single<&BoardState, With<Stage>>,
    (active, settings, placing): (Res<ActiveGame>, Res<Settings>, Res<Placing>),
    theme: Res<UiTheme>,
    (mut grabbable, mut blocked): (ResMut<Grabbable>, ResMut<Blocked>),
    mut figures: ResMut<Patterns>,
    mut cache: ResMut<MarkCache>,
) {
    if !(active.is_changed() || settings.is_changed() || placing.is_changed()) {
        return;
    }
    let game = active.game();
    let patterns = placing.marks(&active, &settings, &theme);
    let drawings = active.drawings().iter().map(|&it| drawing(game, it)).collect();
    cache.of_position =
        [patterns, last_turn(&active), aids::marks(&active, &state, &settings), drawings].concat();
    figures.0 = game.fangqi().into_iter().flat_map(|it| it.rules().figures()).cloned().collect();
    let is_grabbable =
        |&at: &Point| active.awaits_person() && game.touch(None, at) == Touch::PickUp;
    grabbable.0 = state.pieces.keys().copied().filter(is_grabbable).collect();
    let movable: HashSet<_> = game.legal().into_iter().filter_map(Action::origin).collect();
    blocked.0 = grabbable.0.iter().copied().filter(|at| !movable.contains(at)).collect();
}

/// Works out the marks of the piece in hand and of the point under the pointer.
pub fn mark_selection(
    (active, settings, aid_search): (Res<ActiveGame>, Res<Settings>, Res<AidSearch>),
    (selection, pointing): (Res<Selection>, Res<Pointing>),
    mut targets: ResMut<Targets>,
    mut cache: ResMut<MarkCache>,
) {
    let is_new = active.is_changed() || settings.is_changed() || aid_search.is_changed();
    if !(is_new || selection.is_changed() || pointing.is_changed()) {
        return;
    }
    let (game, held, marks) = (active.game(), selection.held, &mut cache.of_selection);
    marks.clear();
    targets.0.clear();
    if !active.awaits_person() {
        return;
    }
    let next = game.legal().into_iter().filter(|action| action.origin() == held);
    targets.0.extend(next.filter_map(Action::target));
    marks.extend(role(game, &selection));
    marks.extend(held.into_iter().flat_map(|held| lines(game, held)));
    marks.extend(hover::marks(&active, &selection, pointing.focus(), &settings));
    marks.extend(choices(game, held));
    marks.extend(aid_search.gains(held));
    marks.extend(aid_search.threatened_figures(game, pointing.focus()));
    marks.extend(preview(game, &selection, pointing.focus()));
    // A hover mark would tell the team which piece the master has in mind.
    let is_secret = |at| active.is_team_game() && team::other_role(game, at).is_some();
    let hover = pointing.hover.filter(|&at| !is_secret(at));
    marks.extend(Pointing { hover, ..*pointing }.marks());
}

/// Layers the cached marks with advice, and with those that change from frame to frame.
pub fn compose(
    mut marks: Single<&mut Marks, With<Stage>>,
    (active, cache, aid_search): (Res<ActiveGame>, Res<MarkCache>, Res<AidSearch>),
    (effects, time, locale, settings): (Res<Effects>, Res<Time>, Res<Locale>, Res<Settings>),
    (ride, sketch, feed): (Res<Ride>, Res<Sketch>, Res<ProjectorFeed>),
    (advice, coach, mut pointed): (Res<AdviceMarks>, Res<CoachPanel>, ResMut<PointedSentences>),
) {
    let (game, now) = (active.game(), time.elapsed_secs_f64());
    let mut passing = effects.marks(now, &locale, settings.reduced_motion);
    passing.extend(ride.mark());
    passing.extend(feed.crowd.iter().flat_map(|crowd| crowd.marks.clone()));
    passing.extend(sketch.drawing().map(|it| drawing(game, it)));
    // The finale is scheduled later in the frame in which the game ends.
    let revealed =
        if active.is_changed() { 0.0 } else { effects.finale_progress(now) / REVEAL_SHARE };
    let groups = (revealed * cache.of_ending.len() as f32).ceil() as usize;
    passing.extend(cache.of_ending.iter().take(groups).flatten().cloned());
    if active.is_changed() || coach.is_changed() {
        pointed.set_if_neq(default());
    }
    // In play the whole position has to stay readable.
    let lit = pointed.marks(game, coach.explanation().is_none());
    let (explained, advice) = match (lit, coach.explanation()) {
        (Some(lit), _) => (lit, &[][..]),
        (None, Some(why)) => (explanation::marks(&active, why), &advice.0[..]),
        (None, None) => (Vec::new(), &advice.0[..]),
    };
    let (of_position, of_selection) = (&cache.of_position[..], &cache.of_selection);
    marks.set_if_neq(Marks(
        [of_position, aid_search.marks(), &explained, of_selection, advice, &passing].concat(),
    ));
}

fn drawing(game: &Game, drawing: Drawing) -> Mark {
    let shift = if drawing.is_ring() { Vec2::ZERO } else { offset(drawing.route(game).shift()) };
    Mark::Drawn(spot(drawing.from), shift, Rgb::of_brush(drawing.brush))
}

/// Highlights every piece of the role that has been picked or has the move.
fn role(game: &Game, selection: &Selection) -> Vec<Mark> {
    let role = if let Task::MoveAs(role) = game.task() { Some(role) } else { selection.role };
    let duty = game
        .duties(game.side())
        .into_iter()
        .filter(|duty| Some(duty.role) == role && selection.held.is_none());
    duty.flat_map(|duty| duty.pieces).map(Mark::Role).collect()
}

/// An action as an arrow, or as a sign on each point that it concerns.
pub fn suggestion(game: &Game, action: Action, weight: f32) -> Vec<Mark> {
    match (action, action.origin(), action.target()) {
        (Action::Delegate(role), ..) => game
            .duties(game.side())
            .into_iter()
            .filter(|duty| duty.role == role)
            .flat_map(|duty| duty.pieces)
            .map(Mark::Hint)
            .collect(),
        (_, Some(from), Some(to)) => {
            // On the torus the move may go the long way round.
            let route = hover::open_route(game, from, to);
            let route = route.unwrap_or_else(|| game.layout().route(from, to));
            vec![Mark::Arrow(spot(from), offset(route.shift()), weight)]
        }
        (_, _, Some(at)) if weight < 1.0 => vec![Mark::Count(at, if weight < 0.5 { 3 } else { 2 })],
        (_, _, at) => at.map(Mark::Hint).into_iter().collect(),
    }
}

/// The figures that the waiting side would make with an action.
pub fn threatened_figures(game: &Game, action: Action) -> impl Iterator<Item = Mark> + use<> {
    game.figures(!game.side(), action)
        .into_iter()
        .map(|figure| Mark::Figure(figure, 1.0, Tone::Attack))
}

/// Previews the action that awaits a confirming touch, or else the one under the pointer.
fn preview(game: &Game, selection: &Selection, focus: Option<Point>) -> Option<Mark> {
    let meant = |at| {
        if let Touch::Act(action) = game.touch(selection.held, at) { Some(action) } else { None }
    };
    let action = selection.unconfirmed.or_else(|| meant(focus?))?;
    let (at, mover) = (action.target()?, action.origin().and_then(|from| game.piece_at(from)));
    Some(match game.piece_at(at) {
        Some(_) => Mark::Cursor(at),
        None => Mark::Preview(at, mover.map_or(game.seat_for(action).side, |piece| piece.side)),
    })
}

/// The points of the last side's actions, and the patterns for which it still owes removals.
fn last_turn(session: &Session) -> Vec<Mark> {
    let mut marks: Vec<_> = session.last_touched().into_iter().map(Mark::LastMove).collect();
    // An opening has a dozen patterns at once, which would bury the stones that can be taken.
    let causes = removal_causes(session);
    if !causes.iter().any(|event| matches!(event, GameEvent::Opening(..))) {
        let patterns = causes.iter().filter_map(GameEvent::figure);
        marks.extend(patterns.map(|figure| Mark::Figure(figure.clone(), 1.0, Tone::Score)));
    }
    marks
}

/// The events for which the side to act owes removals, if it owes any.
pub fn removal_causes(session: &Session) -> &[GameEvent] {
    let is_cause =
        |event: &GameEvent| matches!(event, GameEvent::Formed(..) | GameEvent::Opening(..));
    let turn = session.played().iter().rev().find(|turn| turn.events.iter().any(is_cause));
    let owes = session.outcome().is_none() && matches!(session.game().task(), Task::Remove(_));
    let Some(turn) = turn.filter(|_| owes) else { return &[] };
    let opening = turn.events.iter().rposition(|event| matches!(event, GameEvent::Opening(..)));
    &turn.events[opening.unwrap_or(0)..]
}

/// Marks a check's route, and on the torus the empty square beyond the king that it needs.
pub fn check(route: Route, state: &BoardState) -> Vec<Mark> {
    let mut marks =
        vec![Mark::Check(route.to), Mark::route(route, Tone::Check), Mark::Checker(route.from)];
    if state.topology.wraps() {
        marks.push(Mark::beyond(route, Tone::Refused));
        marks.extend(state.point_near(spot(route.to) + offset(route.step)).map(Mark::Space));
    }
    marks
}

/// Where the held piece can go, or with none held, the stones that can be taken.
pub fn targets(game: &Game, held: Option<Point>) -> Vec<Point> {
    let is_next = |action: &Action| action.origin() == held && !matches!(action, Action::Place(_));
    let mut targets: Vec<_> =
        game.legal().into_iter().filter(is_next).filter_map(Action::target).collect();
    targets.dedup();
    targets
}

/// On the torus, a line from a piece in each direction, as far as its last move that way.
fn lines(game: &Game, from: Point) -> Vec<Mark> {
    let mut reaches = game.reaches(from);
    if !reaches.is_empty() {
        let legal = targets(game, Some(from));
        reaches.retain(|reach| reach.blocker.is_none() && legal.contains(&reach.route.to));
    }
    routes(&reaches)
}

/// Marks the held piece and the legal targets. While stones are being taken, the others are dim.
fn choices(game: &Game, held: Option<Point>) -> Vec<Mark> {
    let targets = targets(game, held);
    let mut marks: Vec<_> = held.map(Mark::Selected).into_iter().collect();
    marks.extend(targets.iter().map(|&to| match game.piece_at(to) {
        Some(_) => Mark::Capture(to),
        None if targets.len() > MANY_TARGETS => Mark::Open(to),
        None => Mark::Move(to),
    }));
    if let Task::Remove(_) = game.task() {
        let others = game.pieces().into_iter().filter(|(at, _)| !targets.contains(at));
        marks.extend(others.map(|(at, _)| Mark::Dim(at)));
    }
    marks
}

/// Marks all of a piece's routes, with a cross on each illegal square and brackets on its blocker.
pub fn routes(reaches: &[Reach]) -> Vec<Mark> {
    let cost = |reach: &Reach| (reach.blocker.is_some(), reach.route.steps);
    let is_best = |reach: &&Reach| {
        !reaches.iter().any(|other| other.route.to == reach.route.to && cost(other) < cost(reach))
    };
    let best = || reaches.iter().filter(is_best);
    let open = || best().filter(|reach| reach.blocker.is_none()).map(|reach| reach.route);
    let furthest = |step| open().filter(|route| route.step == step).map(|route| route.steps).max();

    let longest = open().filter(|route| furthest(route.step) == Some(route.steps));
    let mut marks: Vec<_> = longest.map(|route| Mark::route(route, Tone::Legal)).collect();
    for (route, blocker) in best().filter_map(|reach| Some((reach.route, reach.blocker?))) {
        // The dashes take over where the legal part of the line ends.
        let (step, legal) =
            (offset(route.step), furthest(route.step).unwrap_or(0).min(route.steps));
        let rest = step * f32::from(route.steps + 1 - legal);
        marks.extend([
            Mark::Path(spot(route.from) + step * f32::from(legal), rest, Tone::Refused),
            Mark::Blocker(blocker),
            Mark::Refused(route.to),
        ]);
    }
    marks
}
