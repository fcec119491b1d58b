//! Any game, chosen at run time.

use std::sync::atomic::AtomicBool;

use crate::battle_group::{BattleGroup, Duty};
use crate::fangqi::Fangqi;
use crate::geometric::Geometric;
use crate::shape::Shape;
use crate::torus::Torus;
use crate::{
    Action, BySide, Colour, Ending, Error, Figure, Gain, GameKind, GameState, IllegalAction,
    Insight, Layout, Outcome, Piece, Played, Point, Quiet, Reach, Role, Route, Rules, Scoreboard,
    Seat, Setup, Side, Stock, Task, Text, Touch, chess, err,
};

/// A game in progress. Its methods are those of [`GameState`] and [`Rules`], without the type.
///
/// ```
/// use fangyuan_rules::{Game, GameKind, IllegalAction, Setup, Side};
///
/// let mut game = Game::new(&Setup::new(GameKind::Shape))?;
/// game.play("d4".parse()?)?;
/// assert_eq!(game.side(), Side::Second);
/// assert_eq!(game.check("d4".parse()?), Err(IllegalAction::Occupied("d4".parse()?)));
/// assert!(game.undo() && game.pieces().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    state: AnyState,
    repairs: Vec<Text>,
}

/// The typed state inside a [`Game`].
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant is named after its game")]
pub enum AnyState {
    Torus(GameState<Torus>),
    Shape(GameState<Shape>),
    Geometric(GameState<Geometric>),
    Fangqi(GameState<Fangqi>),
    BattleGroup(GameState<BattleGroup>),
}

macro_rules! with_state {
    ($any:expr, $state:ident => $body:expr) => {
        match $any {
            AnyState::Torus($state) => $body,
            AnyState::Shape($state) => $body,
            AnyState::Geometric($state) => $body,
            AnyState::Fangqi($state) => $body,
            AnyState::BattleGroup($state) => $body,
        }
    };
}

/// Asks the rules about the current position.
macro_rules! ask {
    ($game:expr, $method:ident($($arg:expr),*)) => {
        with_state!(&$game.state, state => state.rules().$method(state.position() $(, $arg)*))
    };
}

impl Game {
    /// Starts a game, or says what is wrong with its options or position.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        setup.check_options()?;
        let mut repairs = Vec::new();
        let state = match &setup.kind {
            GameKind::Torus => AnyState::Torus(Torus::start(setup, &mut repairs)?),
            GameKind::Shape => AnyState::Shape(Shape::start(setup)?),
            GameKind::Geometric => AnyState::Geometric(Geometric::start(setup, &mut repairs)?),
            GameKind::Fangqi(variant) => {
                AnyState::Fangqi(Fangqi::start(variant, setup, &mut repairs)?)
            }
            GameKind::BattleGroup => {
                AnyState::BattleGroup(BattleGroup::start(setup, &mut repairs)?)
            }
        };
        Ok(Self { state, repairs })
    }

    /// The harmless mistakes that were repaired in the given position.
    pub fn repairs(&self) -> &[Text] {
        &self.repairs
    }

    /// The typed state, for a search.
    pub fn state(&self) -> &AnyState {
        &self.state
    }

    /// The typed state, if this is a Fangqi game.
    pub fn fangqi(&self) -> Option<&GameState<Fangqi>> {
        if let AnyState::Fangqi(state) = &self.state { Some(state) } else { None }
    }

    /// The board.
    pub fn layout(&self) -> Layout {
        with_state!(&self.state, state => state.rules().layout())
    }

    /// What the sides are called.
    pub fn colours(&self) -> BySide<Colour> {
        with_state!(&self.state, state => state.colours())
    }

    /// The position as text.
    pub fn position(&self) -> String {
        ask!(self, write())
    }

    /// Every piece on the board.
    pub fn pieces(&self) -> Vec<(Point, Piece)> {
        with_state!(&self.state, state => state.rules().pieces(state.position()).collect())
    }

    /// The piece on a point.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        ask!(self, piece_at(point))
    }

    /// The side to act, or the side that would be if the game went on.
    pub fn side(&self) -> Side {
        ask!(self, side())
    }

    /// The seat that must act, until the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| ask!(self, seat(None)))
    }

    /// The seat that takes a legal action. Only a raised hand is not [`Game::to_act`]'s.
    pub fn seat_for(&self, action: Action) -> Seat {
        ask!(self, seat(Some(action)))
    }

    /// In a team game, the role whose piece a move would move.
    pub fn role_for(&self, action: Action) -> Option<Role> {
        if let AnyState::BattleGroup(state) = &self.state { state.role_for(action) } else { None }
    }

    /// The first action needed to play `action`: a delegation if a master must name its role, and
    /// otherwise `action` itself.
    pub fn first_step(&self, action: Action) -> Action {
        let role = self
            .role_for(action)
            .filter(|&role| role != Role::Master && self.task() == Task::Decide);
        role.map_or(action, Action::Delegate)
    }

    /// In a team game, each of a side's roles, the master's first. A solo player has only that.
    pub fn duties(&self, side: Side) -> Vec<Duty> {
        if let AnyState::BattleGroup(state) = &self.state { state.duties(side) } else { Vec::new() }
    }

    /// The seats of a side that are still taken.
    pub fn seats(&self, side: Side) -> Vec<Seat> {
        ask!(self, seats(side))
    }

    /// What the side to act has to do.
    pub fn task(&self) -> Task {
        ask!(self, task())
    }

    /// The score, in a game that keeps one.
    pub fn score(&self) -> Option<Scoreboard> {
        ask!(self, score())
    }

    /// A side's stones, in a game that counts them.
    pub fn stock(&self, side: Side) -> Option<Stock> {
        ask!(self, stock(side))
    }

    /// See [`Rules::gains`].
    pub fn gains(&self, side: Side) -> Vec<Gain> {
        ask!(self, gains(side))
    }

    /// See [`GameState::figures`].
    pub fn figures(&self, side: Side, gain: Action) -> Vec<Figure> {
        with_state!(&self.state, state => state.figures(side, gain))
    }

    /// Why the position forbids the piece on `from` to go to `to`, even once the game is over.
    /// Both are points of the board.
    pub fn obstacle(&self, from: Point, to: Point) -> Option<IllegalAction> {
        let action = ask!(self, intended_action(Some(from), to))?;
        ask!(self, check(action)).err()
    }

    /// See [`Rules::insights`].
    pub fn insights(&self) -> Vec<Insight> {
        ask!(self, insights())
    }

    /// The routes of the checks on the side to act.
    pub fn checks(&self) -> impl Iterator<Item = Route> + use<> {
        let check = |insight| if let Insight::Check(route) = insight { Some(route) } else { None };
        self.insights().into_iter().filter_map(check)
    }

    /// In Shape Chess, an [`Insight::Liberties`] for every stone.
    pub fn liberties(&self) -> Vec<Insight> {
        let AnyState::Shape(state) = &self.state else { return Vec::new() };
        state.rules().liberties(state.position())
    }

    /// In Shape Chess, an [`Insight::Axis`] for each shape that is symmetric, or is one action
    /// from scoring. A crowded board takes milliseconds.
    pub fn mirrors(&self) -> Vec<Insight> {
        let AnyState::Shape(state) = &self.state else { return Vec::new() };
        state.rules().mirrors(state.position())
    }

    /// In Shape Chess, an [`Insight::Secure`] for each stone of a secure shape.
    ///
    /// This searches the opponent's replies, so a window should ask on another thread. Setting
    /// `stop` ends the search at the next reply, with `None`.
    pub fn secure_shapes(&self, stop: &AtomicBool) -> Option<Vec<Insight>> {
        let AnyState::Shape(state) = &self.state else { return Some(Vec::new()) };
        state.rules().secure_shapes(state.position(), stop)
    }

    /// See [`Rules::reaches`].
    pub fn reaches(&self, point: Point) -> Vec<Reach> {
        ask!(self, reaches(point))
    }

    /// Every legal action. A finished game has none.
    pub fn legal(&self) -> Vec<Action> {
        with_state!(&self.state, state => state.legal())
    }

    /// Says why an action is illegal, if it is.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        with_state!(&self.state, state => state.check(action))
    }

    /// The legal action that a player has typed, in its own notation or as a move list shows it.
    ///
    /// # Errors
    /// The text names no action or several, or the one that it names is illegal.
    pub fn read(&self, text: &str) -> Result<Action, Error> {
        let is_chess = matches!(self.state, AnyState::Torus(_) | AnyState::BattleGroup(_));
        let is_move = is_chess && !text.trim_start().starts_with(['@', '!']);
        let action = if is_move { self.read_move(text)? } else { text.replace(' ', "").parse()? };
        self.check(action)
            .map(|()| action)
            .map_err(|why| err!("refused", what = action, reason = why))
    }

    /// Parses a chess move, whichever role has the move. The result may still be illegal.
    ///
    /// # Errors
    /// The text fits no legal move, or more than one.
    pub fn read_move(&self, text: &str) -> Result<Action, Error> {
        chess::read_move(text, &self.moves(), |at| self.piece_at(at))
    }

    /// The legal actions, or in a team game the moves of all roles.
    pub fn moves(&self) -> Vec<Action> {
        match &self.state {
            AnyState::BattleGroup(state) if self.outcome().is_none() => state.moves(),
            _ => self.legal(),
        }
    }

    /// Whether a side has anything left to win with, should the other run out of time.
    pub fn can_win(&self, side: Side) -> bool {
        let pieces = self.pieces();
        match self.state {
            AnyState::BattleGroup(_) => chess::can_mate(&pieces, side),
            AnyState::Torus(_) => pieces.iter().filter(|(_, piece)| piece.side == side).count() > 1,
            _ => true,
        }
    }

    /// See [`GameState::touch`].
    pub fn touch(&self, held: Option<Point>, point: Point) -> Touch {
        with_state!(&self.state, state => state.touch(held, point))
    }

    /// Plays an action and returns its effects. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Played, IllegalAction> {
        with_state!(&mut self.state, state => state.play(action))
    }

    /// See [`GameState::leave`].
    pub fn leave(&mut self, seat: Seat) -> Result<(), IllegalAction> {
        with_state!(&mut self.state, state => state.leave(seat))
    }

    /// Whether a dead position, a repetition or quiet play has ended a game that could go on.
    pub fn is_drawn_automatically(&self) -> bool {
        with_state!(&self.state, state => state.is_drawn_automatically())
    }

    /// See [`GameState::waive_draws`].
    pub fn waive_draws(&mut self) -> Result<(), IllegalAction> {
        with_state!(&mut self.state, state => state.waive_draws())
    }

    /// Takes back the last action, departure or draw waiver. Returns `false` at the start.
    pub fn undo(&mut self) -> bool {
        with_state!(&mut self.state, state => state.pop())
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        with_state!(&self.state, state => state.outcome())
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<Side> {
        self.outcome()?.winner
    }

    /// See [`GameState::claim`].
    pub fn claim(&self) -> Option<Ending> {
        with_state!(&self.state, state => state.claim())
    }

    /// How often the current position has come about, this time included.
    pub fn occurrences(&self) -> u8 {
        with_state!(&self.state, state => state.occurrences())
    }

    /// The occurrence of a position that draws the game by itself.
    pub fn drawing_occurrence(&self) -> u8 {
        with_state!(&self.state, state => state.drawing_occurrence())
    }

    /// See [`GameState::quiet`].
    pub fn quiet(&self) -> Option<Quiet> {
        with_state!(&self.state, state => state.quiet())
    }

    /// See [`GameState::perft`].
    pub fn perft(&mut self, depth: u8) -> u64 {
        with_state!(&mut self.state, state => state.perft(depth))
    }

    /// See [`GameState::divide`].
    pub fn divide(&mut self, depth: u8) -> Vec<(Action, u64)> {
        with_state!(&mut self.state, state => state.divide(depth))
    }
}
