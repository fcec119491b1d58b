//! Which game to play, and from where.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::fangqi::Variant;
use crate::{Error, OptionSpec, PieceSet, battle_group, err, geometric, shape, torus};

/// A game, before its options are chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Spacious Torus Chess.
    Torus,
    /// Shape Chess.
    Shape,
    /// Simple Geometric Chess.
    Geometric,
    /// A Fangqi game, built in or a player's own.
    Fangqi(Variant),
    /// Battle Group Chess.
    BattleGroup,
}

impl GameKind {
    /// The games that are built in.
    pub fn built_in() -> Vec<Self> {
        let fangqi = Variant::built_in().iter().cloned().map(Self::Fangqi);
        [Self::Torus, Self::Shape, Self::Geometric]
            .into_iter()
            .chain(fangqi)
            .chain([Self::BattleGroup])
            .collect()
    }

    /// The game's name in files and on the command line.
    pub fn id(&self) -> &str {
        match self {
            Self::Torus => "torus",
            Self::Shape => "shape",
            Self::Geometric => "geometric",
            Self::Fangqi(variant) => variant.id(),
            Self::BattleGroup => "battle-group",
        }
    }

    /// Whether it is played with chess pieces.
    pub fn is_chess(&self) -> bool {
        self.profile().pieces == PieceSet::Chess
    }

    /// The game's options.
    pub fn options(&self) -> Vec<OptionSpec> {
        match self {
            Self::Torus => torus::OPTIONS.to_vec(),
            Self::Shape => shape::OPTIONS.to_vec(),
            Self::Geometric => geometric::OPTIONS.to_vec(),
            Self::Fangqi(variant) => variant.options(),
            Self::BattleGroup => battle_group::OPTIONS.to_vec(),
        }
    }

    /// The definition of a game that is not built in, which a saved game has to carry.
    pub fn house_variant(&self) -> Option<&Variant> {
        match self {
            Self::Fangqi(variant) if !Variant::built_in().contains(variant) => Some(variant),
            _ => None,
        }
    }
}

/// Finds a built-in game by its id.
impl FromStr for GameKind {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let games = Self::built_in();
        games.iter().find(|game| game.id() == id).cloned().ok_or_else(|| {
            let known: Vec<_> = games.iter().map(Self::id).collect();
            err!("game-unknown", id = id, known = known.join(", "))
        })
    }
}

/// Everything needed to start a game. [`Game::new`](crate::Game::new) checks it.
///
/// ```
/// use fangyuan_rules::{Game, Setup};
///
/// let setup = Setup::new("shape".parse()?).with("size", "19").with("board", "torus");
/// let layout = Game::new(&setup)?.layout();
/// assert_eq!((layout.files, layout.glued), (19, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game.
    pub kind: GameKind,
    /// Values for its options, by name. The others have their defaults.
    pub options: BTreeMap<String, String>,
    /// A position to start from. It overrides the options that it contradicts.
    pub position: Option<String>,
}

impl Setup {
    /// The game from its usual start, with the default options.
    pub fn new(kind: GameKind) -> Self {
        Self { kind, options: BTreeMap::new(), position: None }
    }

    /// Sets an option.
    #[must_use]
    pub fn with(mut self, option: impl Into<String>, value: impl Into<String>) -> Self {
        self.options.insert(option.into(), value.into());
        self
    }

    /// Gives each side to one player, if the game has teams.
    #[must_use]
    pub fn without_teams(self) -> Self {
        let has_teams = self.kind.profile().has_teams;
        if has_teams { self.with("white", "solo").with("black", "solo") } else { self }
    }

    /// Sets the position to start from.
    #[must_use]
    pub fn starting_at(mut self, position: impl Into<String>) -> Self {
        self.position = Some(position.into());
        self
    }

    /// Reads `OPTION=VALUE`, as a command line gives it.
    ///
    /// # Errors
    /// The text has no `=`.
    pub fn split_setting(text: &str) -> Result<(String, String), Error> {
        let (option, value) =
            text.split_once('=').ok_or_else(|| err!("not-a-setting", text = text))?;
        Ok((option.trim().to_owned(), value.trim().to_owned()))
    }

    /// An option's value, given or default.
    pub fn value(&self, spec: OptionSpec) -> &str {
        self.options.get(spec.name).map_or(spec.default, String::as_str)
    }
}
