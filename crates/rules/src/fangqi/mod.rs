//! Fangqi: place stones, then move them into patterns that capture. One engine plays every variant.

mod bitboards;
mod board;
mod definition;
mod families;
mod position;
mod seams;
mod turn;
mod variant;

pub use position::Position;
pub use variant::Variant;

use board::Pattern;
use definition::{Blocked, Choice};
use position::Phase;

use crate::bits::{key, ones};
use crate::event::EventSink;
use crate::{
    Action, BySide, Colour, Ending, Error, Form, Gain, GameState, IllegalAction, Insight, Layout,
    Outcome, Piece, Point, Rules, Setup, Side, Stock, Task, Text,
};

const COLOURS: BySide<Colour> = BySide::new(Colour::Black, Colour::White);

/// The rules of one Fangqi variant.
#[derive(Clone, Debug)]
pub struct Fangqi {
    variant: Variant,
    /// The variant's patterns, less those that an option leaves out.
    patterns: Vec<Pattern>,
    captures_while_placing: bool,
    /// The opening numbers of the opener and the other side.
    opening: (u8, u8),
    /// The patterns and the lines again, grouped for the search.
    families: Vec<families::Family>,
    rotations: Vec<(u32, u64)>,
}

impl Fangqi {
    pub(crate) fn start(
        variant: &Variant,
        setup: &Setup,
        repairs: &mut Vec<Text>,
    ) -> Result<GameState<Self>, Error> {
        let (opening, definition) = (variant.opening(setup), variant.definition());
        let variant = variant.on_chosen_surface(setup);
        let mut patterns = variant.board().patterns.clone();
        if !setup.flag(definition.spec(Choice::TallTrapezoids)) {
            patterns.retain(|pattern| pattern.figure.form != Form::TallTrapezoid);
        }
        let captures_while_placing = setup.flag(definition.spec(Choice::CaptureWhilePlacing));
        let position = match &setup.position {
            Some(text) => Position::read(variant, text, repairs)?,
            None => Position::start(variant),
        };
        let rules = Self {
            families: families::of_patterns(&patterns),
            rotations: families::of_lines(&variant.board().neighbours),
            variant: variant.clone(),
            patterns,
            captures_while_placing,
            opening,
        };
        Ok(GameState::new(rules, position))
    }

    fn empty(&self, position: &Position) -> u64 {
        self.variant.board().all() & !(position.stones.first | position.stones.second)
    }

    fn held(&self, stones: u64) -> impl Iterator<Item = &Pattern> {
        self.patterns.iter().filter(move |pattern| pattern.mask & !stones == 0)
    }

    /// Those of `stones` that are part of a pattern which they hold.
    fn in_patterns(&self, stones: u64) -> u64 {
        let held = self.families.iter().flat_map(|family| {
            ones(family.lacking::<1>(stones)[0]).map(|anchor| family.shape << anchor)
        });
        held.fold(0, |all, points| all | points)
    }

    /// The stones of `owner` that may be taken.
    fn takeable(&self, position: &Position, owner: Side) -> u64 {
        let stones = position.stones[owner];
        let loose = stones & !self.in_patterns(stones);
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

    fn point(&self, index: usize) -> Point {
        self.variant.board().points[index]
    }

    fn owner(&self, position: &Position, point: Point) -> Option<Side> {
        position.owner(self.variant.board().bit(point))
    }
}

/// What to tell a player who tries something other than the task.
fn reminder(task: Task) -> IllegalAction {
    match task {
        Task::Place => IllegalAction::MustPlace,
        Task::Remove(_) => IllegalAction::MustRemove,
        _ => IllegalAction::MustMove,
    }
}

impl Rules for Fangqi {
    type Position = Position;

    const COLOURS: BySide<Colour> = COLOURS;

    fn layout(&self) -> Layout {
        self.variant.board().layout()
    }

    fn write(&self, position: &Position) -> String {
        position.write(self.variant.board())
    }

    #[inline]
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

    #[inline]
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
        let is_placing = position.phase == Phase::Place && self.captures_while_placing;
        let mut gains: Vec<Gain> = Vec::new();
        if position.owed > 0 || position.phase != Phase::Move && !is_placing {
            return gains;
        }
        let (own, most) = (position.stones[side], position.on_board(!side).into());
        let mut add = |action, captures: u8| {
            let index = gains.iter().position(|gain| gain.action == action).unwrap_or(gains.len());
            if index == gains.len() {
                gains.push(Gain { action, size: 0 });
            }
            gains[index].size = (gains[index].size + u32::from(captures)).min(most);
        };
        let (empty, flies) = (self.empty(position), self.flies(position, side));
        for pattern in &self.patterns {
            let gap = pattern.mask & !own;
            if gap & gap.wrapping_sub(1) != 0 || gap & empty == 0 {
                continue;
            }
            let to = gap.trailing_zeros() as usize;
            if is_placing {
                add(Action::Place(self.point(to)), pattern.captures);
                continue;
            }
            let near = if flies { own } else { own & self.neighbours()[to] };
            for from in ones(near & !pattern.mask) {
                add(Action::Move(self.point(from), self.point(to)), pattern.captures);
            }
        }
        gains
    }

    fn insights(&self, position: &Position) -> Vec<Insight> {
        let enemy = !position.side;
        let protected = position.stones[enemy] & !self.takeable(position, enemy);
        let shown = if position.owed > 0 { protected } else { 0 };
        ones(shown).map(|index| Insight::Protected(self.point(index))).collect()
    }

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
            _ => {
                for (from, targets) in self.steps(position, position.side) {
                    actions.extend(points(targets).map(|to| Action::Move(self.point(from), to)));
                }
            }
        }
    }

    fn can_act(&self, position: &Position) -> bool {
        self.variant.definition().blocked == Blocked::Passes || self.task(position) != Task::Pass
    }

    fn null_move(&self, position: &mut Position) {
        position.side = !position.side;
        position.owed = 0;
        if position.hands == BySide::default() {
            position.phase = Phase::Move;
        } else if position.hands[position.side] == 0 {
            position.side = !position.side;
        }
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        let Position { stones, hands, side, phase, owed, opener, .. } = *position;
        let rest = [hands.first, hands.second, side as u8, phase as u8, owed, opener as u8, 0, 0];
        key([stones.first, stones.second, u64::from_le_bytes(rest)])
    }

    fn check(&self, position: &Position, action: Action) -> Result<(), IllegalAction> {
        let board = self.variant.board();
        let vacant = |at| IllegalAction::Occupied(at).unless(self.owner(position, at).is_none());
        match (self.task(position), action) {
            (Task::Place, Action::Place(at)) => vacant(at),
            (Task::Remove(_), Action::Remove(at)) => {
                let owner = self.owner(position, at).ok_or(IllegalAction::Empty(at))?;
                IllegalAction::NotEnemy(at).unless(owner != position.side)?;
                IllegalAction::Protected(at)
                    .unless(self.takeable(position, owner) & board.bit(at) != 0)
            }
            (task @ (Task::Step | Task::Fly | Task::Pass), Action::Move(from, to)) => {
                self.pick_up(position, from)?;
                vacant(to)?;
                IllegalAction::NoLine.unless(task == Task::Fly || board.joins(from, to))
            }
            (task, Action::Pass) => IllegalAction::CannotPass.unless(task == Task::Pass),
            (task, Action::Place(_) | Action::Remove(_) | Action::Move(..)) => Err(reminder(task)),
            _ => Err(IllegalAction::NotInThisGame),
        }
    }

    fn apply(&self, position: &mut Position, action: Action, events: &mut EventSink) {
        self.take_turn(position, action, events);
    }

    #[inline]
    fn decided(&self, position: &Position) -> Option<Outcome> {
        let loser = position.loser(&self.variant)?;
        Some(Outcome::win(!loser, Ending::TooFewStones))
    }

    fn outcome_without_actions(&self, _: &Position) -> Outcome {
        Outcome::draw(Ending::Blocked)
    }

    #[inline]
    fn same(&self, one: &Position, other: &Position) -> bool {
        *one == Position { quiet: one.quiet, ..*other }
    }

    #[inline]
    fn halfmove_clock(&self, position: &Position) -> Option<u32> {
        (position.owed == 0).then_some(position.quiet)
    }

    fn pick_up(&self, position: &Position, point: Point) -> Result<(), IllegalAction> {
        if let task @ (Task::Place | Task::Remove(_)) = self.task(position) {
            return Err(reminder(task));
        }
        let owner = self.owner(position, point).ok_or(IllegalAction::Empty(point))?;
        IllegalAction::NotYours(point).unless(owner == position.side)
    }

    fn intended_action(
        &self,
        position: &Position,
        from: Option<Point>,
        to: Point,
    ) -> Option<Action> {
        match self.task(position) {
            Task::Place => Some(Action::Place(to)),
            Task::Remove(_) => Some(Action::Remove(to)),
            _ => from.map(|from| Action::Move(from, to)),
        }
    }
}
