//! A position that is being set up, and need not be playable yet.

use std::collections::BTreeMap;

use crate::{
    ChessPiece, Game, GameKind, OptionSpec, Piece, PieceKind, PieceSet, Point, Side, Values,
    board_text,
};

const CASTLING: [(OptionSpec, char); 4] = [
    (OptionSpec::new("white-short", "false", Values::Flag), 'K'),
    (OptionSpec::new("white-long", "false", Values::Flag), 'Q'),
    (OptionSpec::new("black-short", "false", Values::Flag), 'k'),
    (OptionSpec::new("black-long", "false", Values::Flag), 'q'),
];
const SCORES: [OptionSpec; 2] = [count("first-score"), count("second-score")];
const FANGQI: [OptionSpec; 4] = [
    OptionSpec::new("phase", "place", Values::Words(&["place", "open", "move"])),
    count("first-hand"),
    count("second-hand"),
    count("owed"),
];

const fn count(name: &'static str) -> OptionSpec {
    OptionSpec::new(name, "0", Values::Number(0, 32))
}

/// The parts of a position's text. [`Game::new`] says what is wrong with the whole.
///
/// ```
/// use fangyuan_rules::{Game, Setup, BoardBuilder};
///
/// let setup = Setup::new("shape".parse()?);
/// let mut builder = BoardBuilder::of(&setup.kind, &Game::new(&setup)?);
/// builder.set("first-score", "3");
/// let game = Game::new(&setup.starting_at(builder.text()))?;
/// assert_eq!(game.score().map(|score| score.points.first), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardBuilder {
    /// What stands on the board.
    pub pieces: BTreeMap<Point, Piece>,
    /// The side to act.
    pub side: Side,
    kind: GameKind,
    rows: board_text::Rows,
    /// The fields after the board and the side.
    fields: Vec<String>,
}

impl BoardBuilder {
    /// The current position of a game of this kind.
    pub fn of(kind: &GameKind, game: &Game) -> Self {
        let mut points = game.layout().points;
        points.sort_by_key(|point| (std::cmp::Reverse(point.rank()), point.file()));
        let position = game.position();
        let fields = position.split(' ').skip(2).filter(|field| !field.starts_with('@'));
        Self {
            pieces: game.pieces().into_iter().collect(),
            side: game.side(),
            kind: kind.clone(),
            rows: points.chunk_by(|a, b| a.rank() == b.rank()).map(<[_]>::to_vec).collect(),
            fields: fields.map(str::to_owned).collect(),
        }
    }

    /// The kinds of piece that the game has.
    pub fn kinds(&self) -> Vec<PieceKind> {
        match self.kind.profile().pieces {
            PieceSet::Chess => ChessPiece::ALL.map(PieceKind::Chess).into(),
            PieceSet::Numbers => (1..=9).map(PieceKind::Number).collect(),
            PieceSet::Stones => vec![PieceKind::Stone],
        }
    }

    /// Puts a piece on a point. A king or a number leaves the place where it stood.
    pub fn put(&mut self, at: Point, piece: Piece) {
        if matches!(piece.kind, PieceKind::Chess(ChessPiece::King) | PieceKind::Number(_)) {
            self.pieces.retain(|_, other| *other != piece);
        }
        self.pieces.insert(at, piece);
    }

    /// Takes every piece off, and with them any right to castle or to take en passant.
    pub fn clear(&mut self) {
        self.pieces.clear();
        if self.kind.is_chess() {
            self.fields[..2].fill("-".into());
        }
    }

    /// What can be set beside the board and the side, each with its value.
    pub fn settings(&self) -> Vec<(OptionSpec, String)> {
        let plain = |specs: &[OptionSpec]| specs.iter().copied().zip(self.fields.clone()).collect();
        match self.kind {
            GameKind::Torus | GameKind::BattleGroup => CASTLING
                .map(|(spec, letter)| (spec, self.fields[0].contains(letter).to_string()))
                .into(),
            GameKind::Fangqi(_) => plain(&FANGQI),
            _ => plain(&SCORES),
        }
    }

    /// Changes one of the [settings](BoardBuilder::settings).
    pub fn set(&mut self, name: &str, value: &str) {
        let mut settings = self.settings();
        let Some(index) = settings.iter().position(|(spec, _)| spec.name == name) else { return };
        settings[index].1 = value.to_owned();
        if self.kind.is_chess() {
            let held = CASTLING.iter().zip(settings).filter(|(_, (_, value))| value == "true");
            let letters: String = held.map(|((_, letter), _)| letter).collect();
            self.fields[0] = if letters.is_empty() { "-".into() } else { letters };
        } else {
            self.fields[index] = value.to_owned();
        }
        // The rounds follow from the new score.
        if self.kind == GameKind::Geometric {
            self.fields[2] = "-".into();
        }
    }

    /// The position as text.
    pub fn text(&self) -> String {
        let board = board_text::write(&self.rows, |at| self.pieces.get(&at).copied());
        let side =
            if self.kind.is_chess() { ['w', 'b'][self.side as usize] } else { self.side.letter() };
        format!("{board} {side} {}", self.fields.join(" "))
    }
}
