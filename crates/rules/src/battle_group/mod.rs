//! Battle Group Chess: FIDE chess between teams, in which a master delegates to roles.

mod duty;
mod fide;
mod position;
mod solo;
mod team;

pub use duty::Duty;

use fide::Fide;
use position::Position;
use team::Team;

use crate::chess::{self, Move};
use crate::event::EventSink;
use crate::rules::DrawRules;
use crate::{
    Action, BySide, ChessPiece, Colour, Ending, Error, GameEvent, GameState, Grid, IllegalAction,
    Insight, Layout, OptionSpec, Outcome, Piece, Point, Role, Route, Rules, Seat, Setup, Side,
    Task, Text, Values, err,
};

const FORMATS: Values = Values::Words(&["5", "6", "4", "3", "2", "solo"]);
const FIRST_MASTERS: Values = Values::Words(&["pioneer", "shooter", "rider", "guardian"]);
const FORMAT: BySide<OptionSpec> =
    BySide::new(OptionSpec::new("white", "5", FORMATS), OptionSpec::new("black", "5", FORMATS));
const FIRST_MASTER: BySide<OptionSpec> = BySide::new(
    OptionSpec::new("white-first-master", "pioneer", FIRST_MASTERS),
    OptionSpec::new("black-first-master", "pioneer", FIRST_MASTERS),
);
const HANDS: OptionSpec = OptionSpec::new("hands", "0", Values::NumberOr(99, "unlimited"));
pub(crate) const OPTIONS: [OptionSpec; 6] = [
    FORMAT.first,
    FORMAT.second,
    FIRST_MASTER.first,
    FIRST_MASTER.second,
    HANDS,
    chess::DRAW_CLAIMS,
];

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The rules of Battle Group Chess.
#[derive(Clone, Debug)]
pub struct BattleGroup {
    /// The hands that each seat may raise, if there is a limit.
    hands: Option<u8>,
    claimed_draws: bool,
}

impl BattleGroup {
    pub(crate) fn start(setup: &Setup, repairs: &mut Vec<Text>) -> Result<GameState<Self>, Error> {
        let text = setup.position.as_deref().unwrap_or(START);
        // An EPD line may have an `@` in a quoted operand.
        let with_role = text.rsplit_once('@').filter(|(_, role)| !role.contains(['"', ';']));
        let (fen, delegate) = with_role.map_or((text, None), |(fen, role)| (fen, Some(role)));
        let teams = BySide::from_fn(|side| {
            let first_master = setup.value(FIRST_MASTER[side]).parse();
            Team::new(setup.value(FORMAT[side]), first_master.expect("the value was checked"))
        });
        let mut position = Position { chess: Fide::read(fen, repairs)?, teams, delegate: None };
        if let Some(role) = delegate {
            let role = role.trim().parse()?;
            position.check_role(role).map_err(|why| err!("position-role", reason = why))?;
            position.delegate = Some(role);
        }
        let rules = Self {
            hands: setup.value(HANDS).parse().ok(),
            claimed_draws: setup.value(chess::DRAW_CLAIMS) == "manual",
        };
        Ok(GameState::new(rules, position))
    }
}

impl Rules for BattleGroup {
    type Position = Position;

    const COLOURS: BySide<Colour> = chess::COLOURS;

    fn layout(&self) -> Layout {
        Layout::square(chess::SIZE, Grid::Squares)
    }

    fn write(&self, position: &Position) -> String {
        let fen = position.chess.board().write();
        position.delegate.map_or_else(|| fen.clone(), |role| format!("{fen} @{role}"))
    }

    #[inline]
    fn side(&self, position: &Position) -> Side {
        position.chess.side()
    }

    fn task(&self, position: &Position) -> Task {
        match position.delegate {
            Some(role) => Task::MoveAs(role),
            None if position.team().is_solo() => Task::Move,
            None => Task::Decide,
        }
    }

    fn pieces(&self, position: &Position) -> impl Iterator<Item = (Point, Piece)> {
        position.chess.board().pieces()
    }

    fn piece_at(&self, position: &Position, point: Point) -> Option<Piece> {
        position.chess.board().piece_at(point)
    }

    fn insights(&self, position: &Position) -> Vec<Insight> {
        position.chess.checks().map(Insight::Check).collect()
    }

    fn seats(&self, position: &Position, side: Side) -> Vec<Seat> {
        position.teams[side].present().map(|post| Seat { side, post }).collect()
    }

    fn seat(&self, position: &Position, action: Option<Action>) -> Seat {
        let role = match action {
            Some(Action::RaiseHand(role)) => role,
            _ => position.mover(),
        };
        Seat { side: position.chess.side(), post: position.team().holder(role) }
    }

    fn has_point(&self, point: Point) -> bool {
        point.within(chess::SIZE)
    }

    fn actions(&self, position: &Position, actions: &mut Vec<Action>) {
        let team = position.team();
        position.chess.add_moves(|piece| team.role_of(piece) == position.mover(), actions);
        let roles = Role::ALL.into_iter().filter(|_| !team.is_solo());
        for role in roles.filter(|&role| position.check_role(role).is_ok()) {
            actions.push(Action::Delegate(role));
            if team.may_raise_hand(role, self.hands) {
                actions.push(Action::RaiseHand(role));
            }
        }
    }

    fn can_act(&self, position: &Position) -> bool {
        position.chess.can_move(|_| true)
    }

    fn null_move(&self, position: &mut Position) {
        position.chess.null_move();
        position.delegate = None;
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.chess.key().wrapping_add(position.mover() as u64)
    }

    fn check(&self, position: &Position, action: Action) -> Result<(), IllegalAction> {
        match action {
            Action::Delegate(role) => position.check_role(role),
            Action::RaiseHand(role) => {
                position.check_role(role)?;
                IllegalAction::NoHand.unless(position.team().may_raise_hand(role, self.hands))
            }
            _ => {
                let mv = Move::of(action)?;
                self.pick_up(position, mv.from)?;
                position.chess.check(mv)
            }
        }
    }

    fn apply(&self, position: &mut Position, action: Action, events: &mut EventSink) {
        let (side, mover) = (position.chess.side(), position.mover());
        match action {
            Action::Delegate(role) => position.delegate = Some(role),
            Action::RaiseHand(role) => {
                position.teams[side].raise_hand(role);
                position.delegate = Some(role);
            }
            _ => {
                let mv = Move::of(action).expect("the action is legal");
                if events.wanted() {
                    position.chess.board().describe(mv, Route::direct(mv.from, mv.to), events);
                }
                position.chess.make(mv);
                position.teams[side].note_move(mover);
                position.delegate = None;
                if position.chess.in_check() {
                    events.add(|| GameEvent::Check);
                }
            }
        }
    }

    fn outcome_without_actions(&self, position: &Position) -> Outcome {
        if position.chess.in_check() {
            Outcome::win(!position.chess.side(), Ending::Checkmate)
        } else {
            Outcome::draw(Ending::Stalemate)
        }
    }

    #[inline]
    fn is_dead(&self, position: &Position) -> bool {
        position.chess.is_dead()
    }

    #[inline]
    fn same(&self, one: &Position, other: &Position) -> bool {
        one.chess.same(&other.chess)
    }

    fn repetition_key(&self, position: &Position) -> u64 {
        position.chess.board().key()
    }

    #[inline]
    fn halfmove_clock(&self, position: &Position) -> Option<u32> {
        Some(position.chess.quiet())
    }

    #[inline]
    fn draw_rules(&self) -> DrawRules {
        DrawRules { claimed: self.claimed_draws, repeats_forbidden: false }
    }

    fn pick_up(&self, position: &Position, point: Point) -> Result<(), IllegalAction> {
        let role = position.team().role_of(position.chess.board().own_piece(point)?);
        IllegalAction::OtherRole(role).unless(role == position.mover())
    }

    fn intended_action(
        &self,
        position: &Position,
        from: Option<Point>,
        to: Point,
    ) -> Option<Action> {
        position.chess.board().intended_action(from, to)
    }

    fn notation(&self, position: &Position, action: Action) -> String {
        let Ok(mv) = Move::of(action) else { return action.to_string() };
        position.chess.board().san(mv, &position.chess.moves())
    }

    fn leave(&self, position: &mut Position, seat: Seat) {
        let board = position.chess.board();
        position.teams[seat.side]
            .leave(seat.post, |piece: ChessPiece| board.of(seat.side, piece) != 0);
    }
}
