//! Shape Chess's visual aids: liberties, mirrors and secure shapes.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{FREE_STONES, Position, Shape, Stones};
use crate::event::EventSink;
use crate::{Action, Gain, Insight, Mirror, Point, Rules, Side};

/// Smaller groups are symmetric too often for their mirrors to tell anything.
const SMALLEST_MIRRORED: u32 = 4;

impl Shape {
    pub(crate) fn liberties(&self, position: &Position) -> Vec<Insight> {
        let empty = self.empty_points(position);
        let count = |(at, _)| Insight::Liberties(at, empty.count_around(at) as u8);
        self.pieces(position).map(count).collect()
    }

    pub(crate) fn mirrors(&self, position: &Position) -> Vec<Insight> {
        let mut insights = Vec::new();
        for side in Side::BOTH {
            let own = position.stones[side];
            let large = own.groups().filter(|group| group.len() >= SMALLEST_MIRRORED);
            let standing = large.filter_map(|group| Some((group, group.mirror()?)));
            let actions = self.distinct_gains(position, side);
            let makeable = actions.flat_map(|action| moved(own, action).scoring_shapes());
            for axis in standing.chain(makeable).map(axis) {
                if !insights.contains(&axis) {
                    insights.push(axis);
                }
            }
        }
        insights
    }

    pub(crate) fn secure_shapes(
        &self,
        position: &Position,
        stop: &AtomicBool,
    ) -> Option<Vec<Insight>> {
        let mut insights = Vec::new();
        for side in Side::BOTH {
            let large = position.stones[side].groups().filter(|group| group.len() > FREE_STONES);
            for group in large.filter(|group| group.mirror().is_none()) {
                if self.is_secure(position, side, &group, stop)? {
                    insights.extend(group.iter().map(Insight::Secure));
                }
            }
        }
        Some(insights)
    }

    /// Scoring actions that between them make every shape that `side` could score.
    ///
    /// While a symmetric shape stands, or is left standing by a stone that jumps away, nearly
    /// every landing scores it and nothing else. One of those stands for the rest.
    fn distinct_gains(&self, position: &Position, side: Side) -> impl Iterator<Item = Action> {
        let own = position.stones[side];
        let mut lift: Option<Lift> = None;
        let is_distinct = move |&Gain { action, size }: &Gain| {
            let (from, to) = ends(action);
            lift.take_if(|lift| lift.from != from);
            let lift = lift.get_or_insert_with(|| Lift::new(own, from));
            let adds_nothing = size == lift.points && !lift.shapes.touches(to);
            !adds_nothing || !std::mem::replace(&mut lift.is_listed, true)
        };
        self.gains(position, side).into_iter().filter(is_distinct).map(|gain| gain.action)
    }

    /// Whether most of `group` can still be scored after any one action of the opponent's. There
    /// is no answer once `stop` is set.
    ///
    /// A jump is left out: it blocks no more than a drop on the same point, and frees another.
    fn is_secure(
        &self,
        position: &Position,
        side: Side,
        group: &Stones,
        stop: &AtomicBool,
    ) -> Option<bool> {
        // Most replies are far away, so the actions that have scored before are tried first.
        let mut killers = Vec::new();
        let mut can_score = |position: &Position| {
            let position = Position { side, ..position.clone() };
            let scores_most = |action: Action| {
                let mut shapes = moved(position.stones[side], action).scoring_shapes();
                shapes.any(|(shape, _)| 2 * shape.and(group).len() > group.len())
            };
            if killers
                .iter()
                .any(|&action| self.check(&position, action).is_ok() && scores_most(action))
            {
                return true;
            }
            let found = self.distinct_gains(&position, side).find(|&action| scores_most(action));
            killers.extend(found);
            found.is_some()
        };
        if !can_score(position) {
            return Some(false);
        }
        let (threatened, mut replies) = (Position { side: !side, ..position.clone() }, Vec::new());
        self.actions(&threatened, &mut replies);
        // Pushes come last in the list, and refute most often.
        for reply in replies.into_iter().rev().filter(|reply| !matches!(reply, Action::Move(..))) {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            let mut after = threatened.clone();
            self.apply(&mut after, reply, &mut { EventSink::IGNORED });
            if !can_score(&after) {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// The shapes that score once the stone on `from`, if any, has been lifted.
struct Lift {
    from: Option<Point>,
    shapes: Stones,
    points: u32,
    /// Whether an action that scores just this has been listed.
    is_listed: bool,
}

impl Lift {
    fn new(own: Stones, from: Option<Point>) -> Self {
        let rest = from.map_or(own, |from| own.toggled(from));
        let (mut others, mut points) = (rest, 0);
        for (shape, _) in rest.scoring_shapes() {
            others = others.without(&shape);
            points += shape.len() - FREE_STONES;
        }
        Self { from, shapes: rest.without(&others), points, is_listed: false }
    }
}

/// The point that the mover's stone leaves, if any, and the one that it comes to.
fn ends(action: Action) -> (Option<Point>, Point) {
    let from = action.origin().filter(|_| matches!(action, Action::Move(..)));
    (from, action.landing().expect("every action of Shape Chess lands a stone"))
}

/// The mover's stones after an action, before any of them score.
fn moved(own: Stones, action: Action) -> Stones {
    let (from, to) = ends(action);
    from.into_iter().fold(own.toggled(to), Stones::toggled)
}

fn axis((shape, mirror): (Stones, Mirror)) -> Insight {
    let (low, high) = shape.corners();
    Insight::Axis(mirror, low, high)
}
