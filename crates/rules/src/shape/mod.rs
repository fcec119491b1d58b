//! Shape Chess: drop, jump and push stones until a whole group is symmetric.

mod aids;
mod gains;
mod position;
pub(crate) mod stones;
mod sums;
mod symmetry;

use position::Position;
use stones::Stones;

use crate::bits::key;
use crate::event::EventSink;
use crate::options::BOARD;
use crate::point::COMPASS;
use crate::{
    Action, BySide, Colour, Ending, Error, Figure, Form, Gain, GameEvent, GameState, Grid,
    IllegalAction, Layout, Movement, OptionSpec, Outcome, Piece, Point, Route, Rules, Scoreboard,
    Setup, Side, Task, Values, err,
};

const MIN_SIZE: u8 = 10;
const MAX_SIZE: u8 = 25;
const SIZE: OptionSpec = OptionSpec::new("size", "13", Values::Number(MIN_SIZE, MAX_SIZE));
const TARGET: OptionSpec = OptionSpec::new("target", "4", Values::Number(1, 20));
const HEAD_START: OptionSpec = OptionSpec::new("head-start", "0-0", Values::Pair(19));
pub(crate) const OPTIONS: [OptionSpec; 4] = [SIZE, TARGET, HEAD_START, BOARD];

/// A symmetric shape scores a point for each stone beyond these.
const FREE_STONES: u32 = 5;

/// The rules of Shape Chess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    size: u8,
    target: u32,
    is_torus: bool,
}

impl Shape {
    pub(crate) fn start(setup: &Setup) -> Result<GameState<Self>, Error> {
        let (target, is_torus) = (setup.number(TARGET).into(), setup.value(BOARD) == "torus");
        let (size, position) = if let Some(text) = &setup.position {
            Position::read(text, is_torus)?
        } else {
            let [black, white] = setup.pair(HEAD_START).map(u32::from);
            if black.max(white) >= target {
                return Err(err!("option-head-start-too-large", target = target));
            }
            let size = setup.number(SIZE);
            (size, Position::empty(BySide::new(black, white), is_torus.then_some(size)))
        };
        Ok(GameState::new(Self { size, target, is_torus }, position))
    }

    /// Each side's stones.
    #[inline]
    pub fn stones<'a>(&self, position: &'a Position) -> &'a BySide<Stones> {
        &position.stones
    }

    /// The points that a side has still to score.
    #[inline]
    pub fn to_go(&self, position: &Position, side: Side) -> u32 {
        self.target.saturating_sub(position.scores[side])
    }

    /// The points without a stone.
    #[inline]
    pub fn empty_points(&self, position: &Position) -> Stones {
        Stones::full(self.size).without(&position.stones.first).without(&position.stones.second)
    }

    fn route(&self, from: Point, to: Point) -> Route {
        Route::shortest(from, to, self.is_torus.then_some([self.size; 2]))
    }

    /// The drops and jumps that would score, were these the only stones on the board, and the
    /// steps that it took to find them.
    pub fn completions(&self, own: &Stones) -> (Vec<Gain>, u64) {
        gains::find(own, &Stones::default(), &Stones::full(self.size).without(own))
    }

    /// The [gains](Rules::gains), and the steps that it took to find them.
    pub fn gains_and_steps(&self, position: &Position, side: Side) -> (Vec<Gain>, u64) {
        gains::find(&position.stones[side], &position.stones[!side], &self.empty_points(position))
    }

    /// The hash of a set of stones.
    #[inline]
    pub fn key_of(&self, stones: &Stones) -> u64 {
        let pairs = stones.rows().as_chunks().0.iter().take(usize::from(self.size).div_ceil(2));
        key(pairs.map(|&[one, other]| u64::from(one) << 32 | u64::from(other)))
    }

    /// Takes the mover's symmetric shapes off the board, and says whether there were any.
    fn score_shapes(position: &mut Position, events: &mut EventSink) -> bool {
        let (side, before) = (position.side, position.scores);
        for (shape, mirror) in position.stones[side].scoring_shapes() {
            let points = shape.len() - FREE_STONES;
            events.add(|| {
                let figure = Figure::new(Form::Shape, shape.iter().collect::<Vec<_>>());
                GameEvent::Scored(Figure { mirror: Some(mirror), ..figure }, points)
            });
            for at in shape.iter() {
                events.add(|| GameEvent::Removed(at, Piece::stone(side)));
            }
            position.stones[side] = position.stones[side].without(&shape);
            position.scores[side] += points;
        }
        position.scores != before
    }
}

impl Rules for Shape {
    type Position = Position;

    const COLOURS: BySide<Colour> = BySide::new(Colour::Black, Colour::White);

    fn layout(&self) -> Layout {
        let last = self.size - 1;
        let lines = (0..self.size).flat_map(|i| {
            [(Point::new(i, 0), Point::new(i, last)), (Point::new(0, i), Point::new(last, i))]
        });
        let closing =
            lines.clone().filter(|_| self.is_torus).map(|(first, last)| self.route(last, first));
        let flat = Layout::square(self.size, Grid::Lines(lines.collect()));
        Layout { glued: self.is_torus, seam_lines: closing.collect(), ..flat }
    }

    fn write(&self, position: &Position) -> String {
        position.write(self.size)
    }

    #[inline]
    fn side(&self, position: &Position) -> Side {
        position.side
    }

    fn task(&self, _: &Position) -> Task {
        Task::Act
    }

    fn pieces(&self, position: &Position) -> impl Iterator<Item = (Point, Piece)> {
        let of = |side| position.stones[side].iter().map(move |at| (at, Piece::stone(side)));
        Side::BOTH.into_iter().flat_map(of)
    }

    fn piece_at(&self, position: &Position, point: Point) -> Option<Piece> {
        position.owner(point).map(Piece::stone)
    }

    fn score(&self, position: &Position) -> Option<Scoreboard> {
        Some(Scoreboard { points: position.scores, goals: vec![self.target], rounds: Vec::new() })
    }

    fn gains(&self, position: &Position, side: Side) -> Vec<Gain> {
        self.gains_and_steps(position, side).0
    }

    fn has_point(&self, point: Point) -> bool {
        point.within(self.size)
    }

    fn actions(&self, position: &Position, actions: &mut Vec<Action>) {
        let empty = self.empty_points(position);
        actions.extend(empty.iter().map(Action::Place));
        for from in position.stones[!position.side].iter() {
            actions.extend(empty.around(from).map(|to| Action::Push(from, to)));
        }
        for from in position.stones[position.side].iter() {
            actions.extend(empty.iter().map(|to| Action::Move(from, to)));
        }
    }

    fn can_act(&self, position: &Position) -> bool {
        !self.empty_points(position).is_empty()
    }

    fn null_move(&self, position: &mut Position) {
        position.side = !position.side;
    }

    fn key(&self, position: &Position) -> u64 {
        let Position { side, scores, stones } = position;
        let pair = |one: u32, other: u32| u64::from(one) << 32 | u64::from(other);
        let rows = stones.first.rows().iter().zip(stones.second.rows()).take(self.size.into());
        let rest = [pair(scores.first, scores.second), *side as u64];
        key(rows.map(|(&one, &other)| pair(one, other)).chain(rest))
    }

    fn check(&self, position: &Position, action: Action) -> Result<(), IllegalAction> {
        let owner = |at| position.owner(at).ok_or(IllegalAction::Empty(at));
        let to = match action {
            Action::Place(to) => to,
            Action::Move(from, to) => {
                IllegalAction::NotYours(from).unless(owner(from)? == position.side)?;
                to
            }
            Action::Push(from, to) => {
                IllegalAction::NotEnemy(from).unless(owner(from)? != position.side)?;
                IllegalAction::PushTooFar.unless(COMPASS.contains(&self.route(from, to).step))?;
                to
            }
            _ => return Err(IllegalAction::NotInThisGame),
        };
        IllegalAction::Occupied(to).unless(position.owner(to).is_none())
    }

    fn apply(&self, position: &mut Position, action: Action, events: &mut EventSink) {
        let side = position.side;
        let mut carry = |owner: Side, from, to, movement| {
            position.stones[owner] = position.stones[owner].toggled(from).toggled(to);
            events.add(|| GameEvent::Moved(self.route(from, to), movement));
        };
        match action {
            Action::Move(from, to) => carry(side, from, to, Movement::Leap),
            Action::Push(from, to) => carry(!side, from, to, Movement::Shove),
            _ => {}
        }
        if let Action::Place(at) | Action::Push(at, _) = action {
            position.stones[side] = position.stones[side].toggled(at);
            events.add(|| GameEvent::Placed(at, Piece::stone(side)));
        }
        if !Self::score_shapes(position, events) {
            position.side = !side;
        } else if position.scores[side] < self.target {
            events.add(|| GameEvent::Bonus);
        }
    }

    #[inline]
    fn decided(&self, position: &Position) -> Option<Outcome> {
        let sides = [position.side, !position.side];
        let winner = sides.into_iter().find(|&side| position.scores[side] >= self.target)?;
        Some(Outcome::win(winner, Ending::Target))
    }

    fn outcome_without_actions(&self, _: &Position) -> Outcome {
        Outcome::draw(Ending::BoardFull)
    }

    #[inline]
    fn same(&self, one: &Position, other: &Position) -> bool {
        one == other
    }

    #[inline]
    fn halfmove_clock(&self, _: &Position) -> Option<u32> {
        None
    }

    /// Stones leave only when a score rises, so nothing but a jump can be undone.
    fn is_irreversible(&self, before: &Position, after: &Position) -> bool {
        let side = before.side;
        before.scores != after.scores || before.stones[side].len() != after.stones[side].len()
    }

    fn pick_up(&self, position: &Position, point: Point) -> Result<(), IllegalAction> {
        position.owner(point).map(drop).ok_or(IllegalAction::Empty(point))
    }

    fn intended_action(
        &self,
        position: &Position,
        from: Option<Point>,
        to: Point,
    ) -> Option<Action> {
        Some(match from {
            None => Action::Place(to),
            Some(from) if position.owner(from) == Some(position.side) => Action::Move(from, to),
            Some(from) => Action::Push(from, to),
        })
    }
}
