//! A Fangqi position, and its text.

use super::board::Board;
use super::{COLOURS, Variant};
use crate::board_text::{self, bad_field, number};
use crate::{BySide, Error, Piece, Side, Text, err, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Place,
    Open,
    Move,
}

impl Phase {
    fn id(self) -> &'static str {
        ["place", "open", "move"][self as usize]
    }
}

/// The stones, the hands and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// A bit for each of the board's points.
    pub(super) stones: BySide<u64>,
    pub(super) hands: BySide<u8>,
    pub(super) side: Side,
    pub(super) phase: Phase,
    /// The removals that the side to act has still to make.
    pub(super) owed: u8,
    pub(super) quiet: u32,
    /// The side that does not place last.
    pub(super) opener: Side,
}

impl Position {
    pub(super) fn start(variant: &Variant) -> Self {
        let (first, second) = variant.definition().stones;
        Self {
            stones: BySide::default(),
            hands: BySide::new(first, second),
            side: Side::First,
            phase: Phase::Place,
            owed: 0,
            quiet: 0,
            opener: if first > second { Side::Second } else { Side::First },
        }
    }

    pub(super) fn owner(&self, bit: u64) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side] & bit != 0)
    }

    #[inline]
    pub(super) fn on_board(&self, side: Side) -> u8 {
        self.stones[side].count_ones() as u8
    }

    #[inline]
    pub(super) fn total(&self, side: Side) -> u8 {
        self.on_board(side).saturating_add(self.hands[side])
    }

    #[inline]
    pub(super) fn loser(&self, variant: &Variant) -> Option<Side> {
        let loses_with = variant.definition().loses_with;
        [!self.side, self.side].into_iter().find(|&side| self.total(side) <= loses_with)
    }

    pub(super) fn read(
        variant: &Variant,
        text: &str,
        repairs: &mut Vec<Text>,
    ) -> Result<Self, Error> {
        let [stones, side, phase, hand_x, hand_o, owed, quiet] =
            board_text::fields(text, "BOARD SIDE PHASE HAND_X HAND_O OWED QUIET")?;
        let start = Self::start(variant);
        let mut position = Self {
            side: board_text::side(side)?,
            phase: ([Phase::Place, Phase::Open, Phase::Move].into_iter())
                .find(|known| known.id() == phase)
                .ok_or_else(|| bad_field("PHASE", phase))?,
            hands: BySide::new(number("HAND_X", hand_x)?, number("HAND_O", hand_o)?),
            owed: number("OWED", owed)?,
            quiet: number::<u16>("QUIET", quiet)?.into(),
            ..start
        };
        let board = variant.board();
        for (at, owner) in board_text::read(stones, &board.rows(), Side::from_letter)? {
            position.stones[owner] |= board.bit(at);
        }
        for side in Side::BOTH {
            let (colour, owns) = (COLOURS[side], start.hands[side]);
            if position.total(side) > owns {
                return Err(err!("position-too-many-stones", colour = colour, owns = owns));
            }
        }
        let most_owed = position.on_board(!position.side);
        if position.owed > most_owed {
            position.owed = most_owed;
            repairs.push(text!("repaired-owed", owed = most_owed));
        }
        position.check_phase(variant).map(|()| position)
    }

    fn check_phase(&self, variant: &Variant) -> Result<(), Error> {
        let idle = self.owed == 0 && self.loser(variant).is_none();
        match self.phase {
            Phase::Place if idle && self.hands[self.side] == 0 => {
                Err(err!("position-empty-hand", colour = COLOURS[self.side]))
            }
            Phase::Open | Phase::Move if self.hands != BySide::default() => {
                Err(err!("position-stones-in-hand", phase = self.phase.id()))
            }
            Phase::Open if idle => Err(err!("position-nothing-owed")),
            _ => Ok(()),
        }
    }

    pub(super) fn write(&self, board: &Board) -> String {
        let stones =
            board_text::write(&board.rows(), |at| self.owner(board.bit(at)).map(Piece::stone));
        let Self { hands: BySide { first, second }, owed, quiet, .. } = self;
        let (side, phase) = (self.side.letter(), self.phase.id());
        format!("{stones} {side} {phase} {first} {second} {owed} {quiet}")
    }
}
