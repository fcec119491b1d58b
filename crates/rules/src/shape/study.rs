//! What a student of Shape Chess looks for: liberties, mirrors and secure shapes.

use super::{FREE_STONES, Position, Shape, Stones};
use crate::event::Events;
use crate::rules::Mechanics;
use crate::{Action, Event, Insight, Mirror, Point, Rules, Side};

/// Smaller groups are symmetric too often for their mirrors to tell anything.
const SMALLEST_MIRRORED: u32 = 4;

impl Shape {
    pub(super) fn study_of(&self, position: &Position) -> Vec<Insight> {
        let empty = self.empty_points(position);
        let liberties = self
            .pieces(position)
            .map(|(at, _)| Insight::Liberties(at, empty.around(at).count() as u8));
        let mut insights: Vec<_> = liberties.collect();
        for side in Side::BOTH {
            for group in
                position.stones[side].groups().filter(|group| group.len() >= SMALLEST_MIRRORED)
            {
                match group.mirror() {
                    Some(mirror) => insights.push(axis(mirror, group.iter())),
                    None if self.is_secure(position, side, &group) => {
                        insights.extend(group.iter().map(Insight::Secure))
                    }
                    None => {}
                }
            }
            for (mirror, shape) in self.makeable(position, side) {
                let axis = axis(mirror, shape.into_iter());
                if !insights.contains(&axis) {
                    insights.push(axis);
                }
            }
        }
        insights
    }

    /// The shapes that `side` could score with one action.
    fn makeable(
        &self,
        position: &Position,
        side: Side,
    ) -> impl Iterator<Item = (Mirror, Vec<Point>)> {
        let scored = self.gains(position, side).into_iter().flat_map(move |gain| {
            let mut events = Events::KEPT;
            self.apply(&mut Position { side, ..position.clone() }, gain.action, &mut events);
            events.into_vec()
        });
        scored.filter_map(|event| match event {
            Event::Scored(figure, _) => Some((figure.mirror?, figure.points)),
            _ => None,
        })
    }

    /// Whether most of `group` can still be scored after any one action of the opponent's.
    ///
    /// A jump is left out: it blocks no more than a drop on the same point, and frees another.
    fn is_secure(&self, position: &Position, side: Side, group: &Stones) -> bool {
        let can_score = |position: &Position| {
            let is_most = |shape: &[Point]| {
                2 * shape.iter().filter(|&&at| group.contains(at)).count() as u32 > group.len()
            };
            self.makeable(position, side).any(|(_, shape)| is_most(&shape))
        };
        if group.len() <= FREE_STONES || !can_score(position) {
            return false;
        }
        let (threatened, mut replies) = (Position { side: !side, ..position.clone() }, Vec::new());
        self.actions(&threatened, &mut replies);
        // Pushes come last in the list, and refute most often.
        replies.into_iter().rev().filter(|reply| !matches!(reply, Action::Move(..))).all(|reply| {
            let mut after = threatened.clone();
            self.apply(&mut after, reply, &mut { Events::IGNORED });
            can_score(&after)
        })
    }
}

fn axis(mirror: Mirror, shape: impl Iterator<Item = Point>) -> Insight {
    let (files, ranks): (Vec<_>, Vec<_>) = shape.map(|at| (at.file(), at.rank())).unzip();
    let corner = |pick: fn(u8, u8) -> u8| {
        let [file, rank] =
            [&files, &ranks].map(|all| all.iter().copied().reduce(pick).unwrap_or(0));
        Point::new(file, rank)
    };
    Insight::Axis(mirror, corner(u8::min), corner(u8::max))
}
