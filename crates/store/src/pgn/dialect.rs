//! Piece letters in other languages, and other notations that take a whole game to recognise.

use fangyuan_rules::{Action, Error, Game, Text, err, text};

/// The letters of the king, the queen, the rook, the bishop and the knight in one language.
#[derive(PartialEq, Eq)]
pub(super) struct Letters {
    language: &'static str,
    pieces: [&'static str; 5],
}

const ENGLISH: Letters = Letters { language: "english", pieces: ["K", "Q", "R", "B", "N"] };
/// A language that gives `B`, `N` or `R` to another minor piece or rook is left out, since a mistake
/// in an English game could be read as legal in it.
static FOREIGN: [Letters; 8] = [
    Letters { language: "french", pieces: ["R", "D", "T", "F", "C"] },
    Letters { language: "spanish", pieces: ["R", "D", "T", "A", "C"] },
    Letters { language: "portuguese", pieces: ["R", "D", "T", "B", "C"] },
    Letters { language: "german", pieces: ["K", "D", "T", "L", "S"] },
    Letters { language: "dutch", pieces: ["K", "D", "T", "L", "P"] },
    Letters { language: "polish", pieces: ["K", "H", "W", "G", "S"] },
    Letters { language: "russian", pieces: ["Кр", "Ф", "Л", "С", "К"] },
    Letters { language: "chinese", pieces: ["王", "后", "车", "象", "马"] },
];
/// Letters are turned into these, which the rules cannot take for a file.
const FIGURINES: [char; 5] = ['♔', '♕', '♖', '♗', '♘'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    English,
    /// English, where an `N` that stands alone marks a novelty.
    Novelties,
    Foreign(&'static Letters),
}

impl Dialect {
    /// The other languages that a game's words could be in.
    pub fn foreign<'a>(words: impl Iterator<Item = &'a str> + Clone) -> impl Iterator<Item = Self> {
        let fits = move |letters: &&Letters| {
            words.clone().any(|word| letters.changes(word))
                && !words.clone().any(|word| letters.lacks(word))
        };
        FOREIGN.iter().filter(fits).map(Self::Foreign)
    }

    /// Whether a word is a piece's move in some language, and at best a pawn's in English: `Cxd5`.
    pub fn is_doubtful(word: &str) -> bool {
        !word.starts_with(|ch: char| ch.is_lowercase() || "KQRBN".contains(ch))
            && FOREIGN.iter().any(|letters| letters.mover(word).is_some())
    }

    pub fn read_move(self, game: &Game, word: &str) -> Result<Action, Error> {
        let Self::Foreign(letters) = self else { return game.read_move(word) };
        let promoted = match letters.promotion(word) {
            Some((piece, rest)) => format!("{rest}{}", FIGURINES[piece]),
            None => word.to_owned(),
        };
        let by_piece =
            letters.mover(&promoted).map(|(piece, to)| format!("{}{to}", FIGURINES[piece]));
        // In capitals, `DXC6` may be the queen's move or the pawn's.
        let may_be_pawn = by_piece.is_none() || !word.contains(char::is_lowercase);
        let texts = by_piece.iter().chain(may_be_pawn.then_some(&promoted));
        let mut found = Vec::new();
        for text in texts {
            match game.read_move(text) {
                Ok(action) => found.push(action),
                Err(error) if error.text().id() == "no-such-move" => {}
                Err(error) => return Err(error),
            }
        }
        match found[..] {
            [] => Err(err!("no-such-move", text = word)),
            [one, other] if one != other => {
                Err(err!("ambiguous-move", text = word, one = one, other = other))
            }
            [action, ..] => Ok(action),
        }
    }

    /// How a message says that a move is read in this dialect.
    pub fn name(self) -> Text {
        let in_language = |letters: &Letters| {
            let language = text!("pgn-language", language = letters.language);
            text!("pgn-in-language", language = language, letters = letters.pieces.join(" "))
        };
        match self {
            Self::English => in_language(&ENGLISH),
            Self::Novelties => text!("pgn-with-novelties"),
            Self::Foreign(letters) => in_language(letters),
        }
    }
}

impl Letters {
    /// The index of the piece that a word moves, and the rest of the word.
    fn mover<'a>(&self, word: &'a str) -> Option<(usize, &'a str)> {
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
        let mut pieces = self.pieces.iter().enumerate();
        pieces
            .find_map(|(piece, letter)| Some((piece, word.strip_prefix(letter)?)))
            .filter(|(_, rest)| rest.as_bytes().windows(2).any(is_square))
    }

    /// The same for the piece that a pawn becomes.
    fn promotion<'a>(&self, word: &'a str) -> Option<(usize, &'a str)> {
        let (word, mut pieces) = (word.trim_end_matches(')'), self.pieces.iter().enumerate());
        pieces
            .find_map(|(piece, letter)| Some((piece, word.strip_suffix(letter)?)))
            .filter(|(_, rest)| rest.ends_with(['1', '8', '=', '(', '/']))
    }

    /// Whether a word means something else than it does in English.
    fn changes(&self, word: &str) -> bool {
        self.mover(word).is_some_and(|mover| Some(mover) != ENGLISH.mover(word))
            || self.promotion(word).is_some_and(|piece| Some(piece) != ENGLISH.promotion(word))
    }

    /// Whether a word moves a piece by an English letter that this language does not have.
    fn lacks(&self, word: &str) -> bool {
        let may_be_pawn = word.starts_with('B') && !word.contains(char::is_lowercase);
        ENGLISH.mover(word).is_some() && self.mover(word).is_none() && !may_be_pawn
    }
}
