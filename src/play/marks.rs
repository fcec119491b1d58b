//! What the board shows of the session.

use bevy::prelude::*;
use fangyuan_rules::{Action, Event, Game, Insight, Point, Reach, Refusal, Route, Task, Touch};
use fangyuan_session::{Session, Step};

use super::{Hand, Sitting};
use crate::animation::Effects;
use crate::board::scene::{offset, spot};
use crate::board::{Mark, Marks, Scene, Stage, Tone};
use crate::input::Pointing;
use crate::look::Look;
use crate::settings::Settings;

/// With more targets than this, as for a jump, they are marked faintly.
const MANY_TARGETS: usize = 32;

pub fn compose(
    stage: Single<(&mut Scene, &mut Marks), With<Stage>>,
    (sitting, hand, pointing, settings): (Res<Sitting>, Res<Hand>, Res<Pointing>, Res<Settings>),
    (effects, time, look): (Res<Effects>, Res<Time>, Res<Look>),
    mut steady: Local<Vec<Mark>>,
) {
    let (mut scene, mut marks) = stage.into_inner();
    if sitting.is_changed() {
        scene.set_if_neq(Scene::of(sitting.game()));
    }
    if sitting.is_changed() || hand.is_changed() || pointing.is_changed() || settings.is_changed() {
        *steady = last_turn(&sitting);
        steady.extend(insights(&sitting, &scene, &settings));
        if sitting.awaits_person() {
            steady.extend(choices(sitting.game(), hand.held));
            steady.extend(scoring_aid(&sitting, hand.held).filter(|_| settings.scoring_aid));
            steady.extend(
                hand.explained(sitting.game(), pointing.focus()).into_iter().flat_map(explain),
            );
            steady.extend(pointing.marks());
        }
    }
    marks.set_if_neq(Marks(
        [steady.clone(), effects.marks(time.elapsed_secs_f64(), &look)].concat(),
    ));
}

/// The points of the last side's actions, and the patterns for which it still owes removals.
fn last_turn(session: &Session) -> Vec<Mark> {
    let turns = session.played().iter().rev().filter(|turn| matches!(turn.step, Step::Act(_)));
    let side = turns.clone().next().map(|turn| turn.side);
    let touched = turns.clone().take_while(|turn| Some(turn.side) == side).take(3).flat_map(
        |turn| match turn.step {
            Step::Act(action) => [action.origin(), action.target()],
            _ => [None; 2],
        },
    );
    let mut marks: Vec<_> = touched.flatten().map(Mark::LastMove).collect();
    for event in owing(session) {
        if let Event::Formed(figure, 1..) = event {
            marks.push(Mark::Figure(figure.clone(), 1.0, Tone::Score));
        }
    }
    marks
}

/// The events for which the side to act owes removals, if it owes any.
pub fn owing(session: &Session) -> &[Event] {
    let is_cause = |event: &Event| matches!(event, Event::Formed(..) | Event::Opening(..));
    let turn = session.played().iter().rev().find(|turn| turn.events.iter().any(is_cause));
    match turn
        .filter(|_| session.outcome().is_none() && matches!(session.game().task(), Task::Remove(_)))
    {
        Some(turn) => {
            &turn.events
                [turn.events.iter().rposition(|e| matches!(e, Event::Opening(..))).unwrap_or(0)..]
        }
        None => &[],
    }
}

fn insights(sitting: &Sitting, scene: &Scene, settings: &Settings) -> Vec<Mark> {
    let is_aided = sitting.awaits_person();
    let marks = |insight| match insight {
        Insight::Check(route) => check(route, scene),
        Insight::Attack(route) if is_aided && settings.shows_attacks(sitting.players()) => {
            vec![Mark::route(route, Tone::Attack), Mark::Attacked(route.to)]
        }
        Insight::Shield(route, shield) if is_aided && settings.shields => {
            vec![
                Mark::route(route, Tone::Shield),
                Mark::beyond(route, Tone::Shield),
                Mark::Guarded(shield),
            ]
        }
        Insight::Protected(at) => vec![Mark::Guarded(at)],
        _ => Vec::new(),
    };
    sitting.game().insights().into_iter().flat_map(marks).collect()
}

/// A check's route, and on the torus the empty square that allows it.
pub fn check(route: Route, scene: &Scene) -> Vec<Mark> {
    let mut marks =
        vec![Mark::Check(route.to), Mark::route(route, Tone::Check), Mark::Checker(route.from)];
    if scene.layout.glued {
        marks.push(Mark::beyond(route, Tone::Refused));
        marks.extend(scene.point_near(spot(route.to) + offset(route.step)).map(Mark::Space));
    }
    marks
}

/// Where the person can touch next.
fn choices(game: &Game, held: Option<Point>) -> Vec<Mark> {
    let is_next = |action: &&Action| action.origin() == held && !matches!(action, Action::Place(_));
    let mut targets: Vec<_> =
        game.legal().iter().filter(is_next).filter_map(|action| action.target()).collect();
    targets.dedup();

    let mut marks: Vec<_> = held.map(Mark::Selected).into_iter().collect();
    let reaches = held.map(|held| game.reaches(held)).unwrap_or_default();
    let is_refused = |to| matches!(game.touch(held, to), Touch::Refused(_));
    marks.extend(routes(&reaches, is_refused));
    marks.extend(targets.iter().map(|&to| match game.piece_at(to) {
        Some(_) => Mark::Capture(to),
        None if targets.len() > MANY_TARGETS => Mark::Open(to),
        None => Mark::Move(to),
    }));
    marks
}

/// A man's routes, with a cross on each refused square and brackets on the man that refuses it.
pub fn routes(reaches: &[Reach], is_refused: impl Fn(Point) -> bool) -> Vec<Mark> {
    let cost = |reach: &Reach| (reach.blocker.is_some(), reach.route.steps);
    let is_best = |reach: &&Reach| {
        !reaches.iter().any(|other| other.route.to == reach.route.to && cost(other) < cost(reach))
    };
    let best: Vec<_> = reaches.iter().filter(is_best).collect();
    let is_longest = |route: &Route| {
        !best.iter().any(|other| other.route.step == route.step && other.route.steps > route.steps)
    };

    let longest = best.iter().map(|reach| reach.route).filter(is_longest);
    let mut marks: Vec<_> = longest.map(|route| Mark::route(route, Tone::Legal)).collect();
    for &&Reach { route, blocker, .. } in best.iter().filter(|reach| is_refused(reach.route.to)) {
        marks.extend(
            blocker
                .into_iter()
                .flat_map(|at| [Mark::beyond(route, Tone::Refused), Mark::Blocker(at)]),
        );
        marks.push(Mark::Refused(route.to));
    }
    marks
}

fn scoring_aid(session: &Session, held: Option<Point>) -> impl Iterator<Item = Mark> {
    let game = session.game();
    let side = session.to_act().map(|(seat, _)| seat.side);
    let own = side
        .into_iter()
        .flat_map(|side| game.gains(side))
        .filter(move |gain| gain.action.origin() == held);
    let threats =
        side.into_iter().flat_map(|side| game.gains(!side)).filter_map(|gain| gain.action.target());
    let mut threats: Vec<_> = threats.collect();
    threats.sort_unstable();
    threats.dedup();
    threats
        .into_iter()
        .map(Mark::Threat)
        .chain(own.filter_map(|gain| Some(Mark::Gain(gain.action.target()?, gain.size))))
}

fn explain((point, why): (Point, Refusal)) -> impl Iterator<Item = Mark> {
    let route = if let Refusal::KingInCheck(route, _) = why {
        Some(Mark::route(route, Tone::Check))
    } else {
        None
    };
    route.into_iter().chain([Mark::Refused(point)]).chain(why.culprit().map(Mark::Culprit))
}
