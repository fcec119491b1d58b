//! Spacious Torus Chess: opposite edges adjoin, and a move needs the square beyond it empty.

mod attack;
mod check;
mod geometry;
mod movegen;
mod reach;

pub use reach::reaches;

use crate::chess::{self, Board, Move};
use crate::engine::{Bitboards, Chess};
use crate::event::EventSink;
use crate::rules::DrawRules;
use crate::{
    Action, BySide, ChessPiece, Colour, Ending, Error, GameEvent, GameState, Grid, IllegalAction,
    Insight, Layout, OptionSpec, Outcome, Piece, Point, Reach, Rules, Setup, Side, Task, Text,
    Values, err,
};

const KNIGHTS: OptionSpec = OptionSpec::new("knights", "cf", Values::Words(&["cf", "ah"]));
const RENORMALIZED: OptionSpec = OptionSpec::new("renormalized", "false", Values::Flag);
pub(crate) const OPTIONS: [OptionSpec; 3] = [KNIGHTS, RENORMALIZED, chess::DRAW_CLAIMS];

const START_CF: &str = "r1bqkb1r/pppppppp/2n2n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R w KQkq - 0 1";
const START_AH: &str = "r1bqkb1r/pppppppp/n6n/8/8/N6N/PPPPPPPP/R1BQKB1R w KQkq - 0 1";

/// No mate exists with this many pieces or fewer, kings included.
const DEAD_PIECES: u32 = 3;

/// The rules of Spacious Torus Chess.
#[derive(Clone, Debug)]
pub struct Torus {
    renormalized: bool,
    claimed_draws: bool,
}

impl Torus {
    pub(crate) fn start(setup: &Setup, repairs: &mut Vec<Text>) -> Result<GameState<Self>, Error> {
        let start = if setup.value(KNIGHTS) == "ah" { START_AH } else { START_CF };
        let board = Board::read(
            setup.position.as_deref().unwrap_or(start),
            movegen::can_take_en_passant,
            repairs,
        )?;
        if attack::in_check(&board, !board.side) {
            return Err(err!("position-waiting-in-check", colour = chess::COLOURS[!board.side]));
        }
        let rules = Self {
            renormalized: setup.flag(RENORMALIZED),
            claimed_draws: setup.value(chess::DRAW_CLAIMS) == "manual",
        };
        Ok(GameState::new(rules, board))
    }
}

impl Rules for Torus {
    type Position = Board;

    const COLOURS: BySide<Colour> = chess::COLOURS;

    fn layout(&self) -> Layout {
        Layout { glued: true, ..Layout::square(chess::SIZE, Grid::Squares) }
    }

    fn write(&self, board: &Board) -> String {
        board.write()
    }

    #[inline]
    fn side(&self, board: &Board) -> Side {
        board.side
    }

    fn task(&self, _: &Board) -> Task {
        Task::Move
    }

    fn pieces(&self, board: &Board) -> impl Iterator<Item = (Point, Piece)> {
        board.pieces()
    }

    fn piece_at(&self, board: &Board, point: Point) -> Option<Piece> {
        board.piece_at(point)
    }

    fn insights(&self, board: &Board) -> Vec<Insight> {
        reach::insights(board)
    }

    fn reaches(&self, board: &Board, point: Point) -> Vec<Reach> {
        reach::on_board(board, point)
    }

    fn has_point(&self, point: Point) -> bool {
        point.within(chess::SIZE)
    }

    fn actions(&self, board: &Board, actions: &mut Vec<Action>) {
        movegen::add_moves(board, actions);
    }

    fn count(&self, board: &Board) -> usize {
        movegen::count(board)
    }

    fn null_move(&self, board: &mut Board) {
        (board.side, board.en_passant) = (!board.side, 0);
    }

    #[inline]
    fn key(&self, board: &Board) -> u64 {
        board.key()
    }

    fn check(&self, board: &Board, action: Action) -> Result<(), IllegalAction> {
        check::route(board, Move::of(action)?).map(drop)
    }

    fn apply(&self, board: &mut Board, action: Action, events: &mut EventSink) {
        let mv = Move::of(action).expect("the action is legal");
        if events.wanted() {
            board.describe(mv, check::route(board, mv).expect("the action is legal"), events);
        }
        board.make(mv);
        if board.en_passant != 0 && !movegen::can_take_en_passant(board) {
            board.en_passant = 0;
        }
        if events.wanted() && attack::in_check(board, board.side) {
            events.add(|| GameEvent::Check);
        }
    }

    #[inline]
    fn decided(&self, board: &Board) -> Option<Outcome> {
        let is_bare = |&side: &Side| self.renormalized && board.sides[side].is_power_of_two();
        let loser = [board.side, !board.side].into_iter().find(is_bare)?;
        Some(Outcome::win(!loser, Ending::BareKing))
    }

    fn outcome_without_actions(&self, board: &Board) -> Outcome {
        if attack::in_check(board, board.side) {
            Outcome::win(!board.side, Ending::Checkmate)
        } else if self.renormalized {
            Outcome::win(!board.side, Ending::NoMove)
        } else {
            Outcome::draw(Ending::Stalemate)
        }
    }

    #[inline]
    fn is_dead(&self, board: &Board) -> bool {
        !self.renormalized && board.occupied().count_ones() <= DEAD_PIECES
    }

    #[inline]
    fn same(&self, one: &Board, other: &Board) -> bool {
        one.same(other)
    }

    #[inline]
    fn halfmove_clock(&self, board: &Board) -> Option<u32> {
        Some(board.quiet)
    }

    #[inline]
    fn draw_rules(&self) -> DrawRules {
        DrawRules { claimed: self.claimed_draws, repeats_forbidden: self.renormalized }
    }

    fn pick_up(&self, board: &Board, point: Point) -> Result<(), IllegalAction> {
        board.own_piece(point).map(drop)
    }

    fn intended_action(&self, board: &Board, from: Option<Point>, to: Point) -> Option<Action> {
        board.intended_action(from, to)
    }

    fn notation(&self, board: &Board, action: Action) -> String {
        let mut moves = Vec::new();
        movegen::add_moves(board, &mut moves);
        board.san(Move::of(action).expect("the action is legal"), &moves)
    }
}

impl Chess for Torus {
    #[inline]
    fn bitboards(board: &Board) -> Bitboards {
        board.bitboards
    }

    #[inline]
    fn in_check(board: &Board) -> bool {
        attack::in_check(board, board.side)
    }

    fn add_captures(board: &Board, actions: &mut Vec<Action>) {
        movegen::add_captures(board, actions);
    }

    fn is_legal(board: &Board, action: Action) -> bool {
        Move::of(action).is_ok_and(|mv| movegen::is_legal(board, mv))
    }

    #[inline]
    fn attacks(side: Side, piece: ChessPiece, from: usize, occupied: u64) -> u64 {
        attack::attacks(side, piece, from, occupied)
    }

    fn attackers(pieces: &Bitboards, target: usize, occupied: u64) -> u64 {
        attack::attackers(pieces, occupied, target, occupied)
    }
}
