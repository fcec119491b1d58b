//! Fangqi: place stones, then move them into patterns that capture. One engine plays every variant.

mod board;
mod definition;
mod position;
mod turn;
mod variant;

pub use variant::Variant;

use board::Pattern;
use definition::{Blocked, Choice};
use position::{Phase, Position};

use crate::bits::ones;
use crate::event::Events;
use crate::options::Options;
use crate::rules::Mechanics;
use crate::{
    Action, BySide, Colour, Ending, Fault, Form, Gain, Insight, Layout, Line, Message, Outcome,
    Piece, Point, Refusal, Rules, Side, Stock, Task,
};

const COLOURS: BySide<Colour> = BySide::new(Colour::Black, Colour::White);

/// The rules of one Fangqi variant.
#[derive(Clone, Debug)]
pub struct Fangqi {
    variant: Variant,
    /// The variant's patterns, less those that an option leaves out.
    patterns: Vec<Pattern>,
    captures_while_placing: bool,
}

impl Fangqi {
    pub(crate) fn start(
        variant: &Variant,
        options: &Options,
        position: Option<&str>,
        repairs: &mut Vec<Message>,
    ) -> Result<Line<Self>, Fault> {
        let mut patterns = variant.board().patterns.clone();
        if !options.flag(Choice::TallTrapezoids.spec()) {
            patterns.retain(|pattern| pattern.figure.form != Form::TallTrapezoid);
        }
        let captures_while_placing = options.flag(Choice::CaptureWhilePlacing.spec());
        let position = match position {
            Some(text) => Position::read(variant, text, repairs)?,
            None => Position::start(variant),
        };
        Ok(Line::new(Self { variant: variant.clone(), patterns, captures_while_placing }, position))
    }

    /// For each pattern that holds no enemy stone: what it captures, and how many stones `side` lacks.
    pub fn prospects(&self, position: &Position, side: Side) -> impl Iterator<Item = (u8, u32)> {
        let (own, enemy) = (position.stones[side], position.stones[!side]);
        let open = self.patterns.iter().filter(move |pattern| pattern.mask & enemy == 0);
        open.map(move |pattern| (pattern.captures, (pattern.mask & !own).count_ones()))
    }

    fn empty(&self, position: &Position) -> u64 {
        self.variant.board().all() & !(position.stones.first | position.stones.second)
    }

    fn held(&self, stones: u64) -> impl Iterator<Item = &Pattern> {
        self.patterns.iter().filter(move |pattern| pattern.mask & !stones == 0)
    }

    /// The stones of `owner` that may be taken.
    fn takeable(&self, position: &Position, owner: Side) -> u64 {
        let stones = position.stones[owner];
        let loose = self.held(stones).fold(stones, |loose, pattern| loose & !pattern.mask);
        if self.variant.definition().protection && loose != 0 { loose } else { stones }
    }

    fn flies(&self, position: &Position, side: Side) -> bool {
        self.variant.definition().flies_with.is_some_and(|most| position.total(side) <= most)
    }

    /// Each stone of `side`, with the set of points that it can move to.
    fn steps(&self, position: &Position, side: Side) -> impl Iterator<Item = (usize, u64)> {
        let (empty, flies) = (self.empty(position), self.flies(position, side));
        let neighbours = &self.variant.board().neighbours;
        ones(position.stones[side])
            .map(move |from| (from, if flies { empty } else { empty & neighbours[from] }))
    }

    fn moves(&self, position: &Position, side: Side) -> impl Iterator<Item = (usize, usize)> {
        self.steps(position, side)
            .flat_map(|(from, targets)| ones(targets).map(move |to| (from, to)))
    }

    fn point(&self, index: usize) -> Point {
        self.variant.board().points[index]
    }

    fn owner(&self, position: &Position, point: Point) -> Option<Side> {
        position.owner(self.variant.board().bit(point))
    }

    /// What to tell a player who tries something other than the task.
    fn reminder(task: Task) -> Refusal {
        match task {
            Task::Place => Refusal::MustPlace,
            Task::Remove(_) => Refusal::MustRemove,
            _ => Refusal::MustMove,
        }
    }
}

impl Rules for Fangqi {
    fn layout(&self) -> Layout {
        self.variant.board().layout()
    }

    fn colours(&self) -> BySide<Colour> {
        COLOURS
    }

    fn write(&self, position: &Position) -> String {
        position.write(self.variant.board())
    }

    fn side(&self, position: &Position) -> Side {
        position.side
    }

    fn task(&self, position: &Position) -> Task {
        if position.owed > 0 {
            Task::Remove(position.owed)
        } else if position.phase == Phase::Place {
            Task::Place
        } else if self.steps(position, position.side).all(|(_, targets)| targets == 0) {
            Task::Pass
        } else if self.flies(position, position.side) {
            Task::Fly
        } else {
            Task::Step
        }
    }

    fn pieces(&self, position: &Position) -> impl Iterator<Item = (Point, Piece)> {
        let of = move |side| {
            ones(position.stones[side]).map(move |i| (self.point(i), Piece::stone(side)))
        };
        Side::BOTH.into_iter().flat_map(of)
    }

    fn piece_at(&self, position: &Position, point: Point) -> Option<Piece> {
        self.owner(position, point).map(Piece::stone)
    }

    fn stock(&self, position: &Position, side: Side) -> Option<Stock> {
        let definition = self.variant.definition();
        Some(Stock {
            in_hand: position.hands[side],
            on_board: position.on_board(side),
            loses_with: definition.loses_with,
            flies_with: definition.flies_with,
        })
    }

    fn gains(&self, position: &Position, side: Side) -> Vec<Gain> {
        let gain = |action, stones: u64, to: usize| {
            let made = self.held(stones | 1 << to).filter(|pattern| pattern.mask >> to & 1 == 1);
            let size: u32 = made.map(|pattern| u32::from(pattern.captures)).sum();
            (size > 0).then(|| Gain { action, size: size.min(position.on_board(!side).into()) })
        };
        let own = position.stones[side];
        match position.phase {
            _ if position.owed > 0 => Vec::new(),
            Phase::Place if self.captures_while_placing => ones(self.empty(position))
                .filter_map(|to| gain(Action::Place(self.point(to)), own, to))
                .collect(),
            Phase::Place | Phase::Open => Vec::new(),
            Phase::Move => (self.moves(position, side))
                .filter_map(|(from, to)| {
                    gain(Action::Move(self.point(from), self.point(to)), own ^ 1 << from, to)
                })
                .collect(),
        }
    }

    fn insights(&self, position: &Position) -> Vec<Insight> {
        let enemy = !position.side;
        let protected = position.stones[enemy] & !self.takeable(position, enemy);
        let shown = if position.owed > 0 { protected } else { 0 };
        ones(shown).map(|index| Insight::Protected(self.point(index))).collect()
    }
}

impl Mechanics for Fangqi {
    type Position = Position;

    fn has_point(&self, point: Point) -> bool {
        self.variant.board().bit(point) != 0
    }

    fn actions(&self, position: &Position, actions: &mut Vec<Action>) {
        let points = |set| ones(set).map(|index| self.point(index));
        match self.task(position) {
            Task::Place => actions.extend(points(self.empty(position)).map(Action::Place)),
            Task::Remove(_) => {
                actions.extend(points(self.takeable(position, !position.side)).map(Action::Remove));
            }
            Task::Pass if self.variant.definition().blocked == Blocked::Draws => {}
            Task::Pass => actions.push(Action::Pass),
            _ => actions.extend(
                (self.moves(position, position.side))
                    .map(|(from, to)| Action::Move(self.point(from), self.point(to))),
            ),
        }
    }

    fn can_act(&self, position: &Position) -> bool {
        self.variant.definition().blocked == Blocked::Passes || self.task(position) != Task::Pass
    }

    fn check(&self, position: &Position, action: Action) -> Result<(), Refusal> {
        let board = self.variant.board();
        let vacant = |at| Refusal::Occupied(at).unless(self.owner(position, at).is_none());
        match (self.task(position), action) {
            (Task::Place, Action::Place(at)) => vacant(at),
            (Task::Remove(_), Action::Remove(at)) => {
                let owner = self.owner(position, at).ok_or(Refusal::Empty(at))?;
                Refusal::NotEnemy(at).unless(owner != position.side)?;
                Refusal::Protected(at).unless(self.takeable(position, owner) & board.bit(at) != 0)
            }
            (task @ (Task::Step | Task::Fly | Task::Pass), Action::Move(from, to)) => {
                self.pick_up(position, from)?;
                vacant(to)?;
                Refusal::NoLine.unless(task == Task::Fly || board.joins(from, to))
            }
            (task, Action::Pass) => Refusal::CannotPass.unless(task == Task::Pass),
            (task, Action::Place(_) | Action::Remove(_) | Action::Move(..)) => {
                Err(Self::reminder(task))
            }
            _ => Err(Refusal::NotInThisGame),
        }
    }

    fn apply(&self, position: &mut Position, action: Action, events: &mut Events) {
        self.take_turn(position, action, events);
    }

    fn decided(&self, position: &Position) -> Option<Outcome> {
        let loser = position.loser(&self.variant)?;
        Some(Outcome::win(!loser, Ending::TooFewStones))
    }

    fn stuck(&self, _: &Position) -> Outcome {
        Outcome::draw(Ending::Blocked)
    }

    fn same(&self, one: &Position, other: &Position) -> bool {
        *one == Position { quiet: one.quiet, ..*other }
    }

    fn quiet(&self, position: &Position) -> Option<u32> {
        (position.owed == 0).then_some(position.quiet)
    }

    fn pick_up(&self, position: &Position, point: Point) -> Result<(), Refusal> {
        if let task @ (Task::Place | Task::Remove(_)) = self.task(position) {
            return Err(Self::reminder(task));
        }
        let owner = self.owner(position, point).ok_or(Refusal::Empty(point))?;
        Refusal::NotYours(point).unless(owner == position.side)
    }

    fn meaning(&self, position: &Position, from: Option<Point>, to: Point) -> Option<Action> {
        match self.task(position) {
            Task::Place => Some(Action::Place(to)),
            Task::Remove(_) => Some(Action::Remove(to)),
            _ => from.map(|from| Action::Move(from, to)),
        }
    }
}
