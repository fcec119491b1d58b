//! Simple Geometric Chess: numbered pieces move like queens, and score by making figures.

mod figures;
pub(crate) mod gains;
mod pairs;
mod pieces;
mod position;

use position::{Numbered, Position};

use crate::bits::key;
use crate::event::EventSink;
use crate::point::COMPASS;
use crate::{
    Action, BySide, Colour, Ending, Error, Figure, Gain, GameEvent, GameState, Grid, IllegalAction,
    Layout, Movement, OptionSpec, Outcome, Piece, Point, Route, Rules, Scoreboard, Setup, Side,
    Task, Text, Values, err, text,
};

const ROUNDS: OptionSpec = OptionSpec::new("rounds", "3", Values::Words(&["3", "1"]));
pub(crate) const OPTIONS: [OptionSpec; 1] = [ROUNDS];

const SIZE: u8 = 9;
const START: &str = "ihgfedcba/9/9/9/9/9/9/9/ABCDEFGHI x 0 0 - 0";
const COLOURS: BySide<Colour> = BySide::new(Colour::Red, Colour::Black);
/// The score that takes each round.
const GOALS: [u32; 3] = [5, 10, 15];

/// The rules of Simple Geometric Chess.
#[derive(Clone, Debug)]
pub struct Geometric {
    rounds: usize,
}

impl Geometric {
    pub(crate) fn start(setup: &Setup, repairs: &mut Vec<Text>) -> Result<GameState<Self>, Error> {
        let rules = Self { rounds: setup.number(ROUNDS).into() };
        let mut position = Position::read(setup.position.as_deref().unwrap_or(START))?;
        let listed = position.rounds().count();
        let majority = |side| position.rounds().filter(|&s| s == side).count() > rules.to_win();
        if listed > rules.rounds || Side::BOTH.into_iter().any(majority) {
            return Err(err!("position-too-many-rounds"));
        }
        while let Some(goal) = rules.open_goal(&position) {
            let round = position.rounds().count() + 1;
            let side = match Side::BOTH.map(|side| position.scores[side] >= goal) {
                [false, false] => break,
                [true, true] => return Err(err!("position-round-unclear", round = round)),
                [true, false] => Side::First,
                [false, true] => Side::Second,
            };
            position.award_round(side);
            repairs.push(text!("repaired-round", round = round, colour = COLOURS[side]));
        }
        Ok(GameState::new(rules, position))
    }

    /// Computes where each piece would score.
    #[inline(always)]
    pub fn scoring_table(&self, position: &Position) -> gains::ScoringTable {
        gains::ScoringTable::of(position)
    }

    /// The number, counted from 0, of the piece on a square that has one.
    #[inline]
    pub fn number_at(&self, position: &Position, at: Point) -> usize {
        position.at(at).map_or(0, |piece| usize::from(piece.number) - 1)
    }

    /// The points that a side has still to score, to take the round in play.
    #[inline]
    pub fn to_round(&self, position: &Position, side: Side) -> u32 {
        GOALS[position.rounds().count().min(GOALS.len() - 1)].saturating_sub(position.scores[side])
    }

    /// Where each of a side's numbers stands.
    #[inline]
    pub fn places(&self, position: &Position, side: Side) -> [Option<Point>; SIZE as usize] {
        position.places_of(side)
    }

    /// The points that a side has still to score, to win without losing another round.
    #[inline]
    pub fn to_go(&self, position: &Position, side: Side) -> u32 {
        let lost = position.rounds().filter(|&winner| winner != side).count();
        GOALS[(self.to_win() - 1 + lost).min(GOALS.len() - 1)].saturating_sub(position.scores[side])
    }

    fn to_win(&self) -> usize {
        self.rounds / 2 + 1
    }

    /// The score that takes the round in play, until the game is won.
    fn open_goal(&self, position: &Position) -> Option<u32> {
        self.decided(position).is_none().then(|| GOALS[position.rounds().count()])
    }
}

/// Every move of a side's pieces.
fn moves(position: &Position, side: Side) -> impl Iterator<Item = (Point, Point)> {
    position.places_of(side).into_iter().flatten().flat_map(move |from| {
        COMPASS.into_iter().flat_map(move |step| {
            let way = position::walk(from, step).take_while(|&to| position.at(to).is_none());
            way.map(move |to| (from, to))
        })
    })
}

impl Rules for Geometric {
    type Position = Position;

    const COLOURS: BySide<Colour> = COLOURS;

    fn layout(&self) -> Layout {
        Layout::square(SIZE, Grid::Squares)
    }

    fn write(&self, position: &Position) -> String {
        position.write()
    }

    #[inline]
    fn side(&self, position: &Position) -> Side {
        position.side
    }

    fn task(&self, position: &Position) -> Task {
        if moves(position, position.side).next().is_some() { Task::Move } else { Task::Pass }
    }

    fn pieces(&self, position: &Position) -> impl Iterator<Item = (Point, Piece)> {
        Point::all(SIZE).filter_map(|at| Some((at, position.at(at)?.into())))
    }

    fn piece_at(&self, position: &Position, point: Point) -> Option<Piece> {
        point.within(SIZE).then(|| position.at(point))?.map(Piece::from)
    }

    fn score(&self, position: &Position) -> Option<Scoreboard> {
        let goals = GOALS[..self.rounds].to_vec();
        Some(Scoreboard { points: position.scores, goals, rounds: position.rounds().collect() })
    }

    fn gains(&self, position: &Position, side: Side) -> Vec<Gain> {
        gains::find(position, side)
    }

    fn has_point(&self, point: Point) -> bool {
        point.within(SIZE)
    }

    fn actions(&self, position: &Position, actions: &mut Vec<Action>) {
        let known = actions.len();
        moves(position, position.side).for_each(|(from, to)| actions.push(Action::Move(from, to)));
        if actions.len() == known {
            actions.push(Action::Pass);
        }
    }

    fn can_act(&self, _: &Position) -> bool {
        true
    }

    fn null_move(&self, position: &mut Position) {
        position.side = !position.side;
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        let places = position.places[pieces::FIRST..].as_flattened().as_chunks().0;
        let rounds =
            position.rounds().fold(position.side as u64, |all, side| all << 2 | 2 | side as u64);
        let scores = u64::from(position.scores.first) << 32 | u64::from(position.scores.second);
        key(places.iter().copied().map(u64::from_le_bytes).chain([scores, rounds]))
    }

    fn check(&self, position: &Position, action: Action) -> Result<(), IllegalAction> {
        let (from, to) = match action {
            Action::Move(from, to) => (from, to),
            Action::Pass => {
                return IllegalAction::CannotPass.unless(self.task(position) == Task::Pass);
            }
            _ => return Err(IllegalAction::NotInThisGame),
        };
        let kind = |piece: Numbered| Piece::from(piece).kind;
        let mover = position.own_piece(from)?;
        IllegalAction::Occupied(to).unless(position.at(to).is_none())?;
        IllegalAction::OutOfReach(kind(mover)).unless(position::is_straight(from.to(to)))?;
        match position.first_between(from, to) {
            Some((at, piece)) => Err(IllegalAction::InTheWay(at, kind(piece))),
            None => Ok(()),
        }
    }

    fn apply(&self, position: &mut Position, action: Action, events: &mut EventSink) {
        let side = position.side;
        position.side = !side;
        position.quiet += 1;
        let Action::Move(from, to) = action else { return };
        position.carry(from, to);
        events.add(|| GameEvent::Moved(Route::direct(from, to), Movement::Slide));

        let scored = gains::points(position, to);
        if events.wanted() {
            figures::score(position, to, |form, pieces, points| {
                events.add(|| GameEvent::Scored(Figure::new(form, pieces), points));
            });
        }
        if scored > 0 {
            position.scores[side] += scored;
            position.quiet = 0;
        }
        if events.wanted()
            && position.quiet > 0
            && let Some((figure, flaw)) = figures::near_miss(position, to)
        {
            events.add(|| GameEvent::NearMiss(figure, flaw));
        }
        while scored > 0
            && self.open_goal(position).is_some_and(|goal| position.scores[side] >= goal)
        {
            position.award_round(side);
            events.add(|| GameEvent::RoundWon(position.rounds().count() as u8));
        }
    }

    fn decided(&self, position: &Position) -> Option<Outcome> {
        position.rounds().next()?;
        let has_won =
            |&side: &Side| position.rounds().filter(|&s| s == side).count() >= self.to_win();
        let ending = if self.rounds == 1 { Ending::Target } else { Ending::Rounds };
        Side::BOTH.into_iter().find(has_won).map(|side| Outcome::win(side, ending))
    }

    fn outcome_without_actions(&self, _: &Position) -> Outcome {
        unreachable!("a side that cannot move passes")
    }

    #[inline]
    fn same(&self, one: &Position, other: &Position) -> bool {
        one.occupied == other.occupied
            && (one.side, one.scores, one.places) == (other.side, other.scores, other.places)
    }

    #[inline]
    fn halfmove_clock(&self, position: &Position) -> Option<u32> {
        Some(position.quiet)
    }

    fn pick_up(&self, position: &Position, point: Point) -> Result<(), IllegalAction> {
        position.own_piece(point).map(drop)
    }

    fn intended_action(&self, _: &Position, from: Option<Point>, to: Point) -> Option<Action> {
        from.map(|from| Action::Move(from, to))
    }
}
