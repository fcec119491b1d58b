//! A checked variant.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::definition::{Choice, Definition, Surface};
use crate::{Error, GameKind, OptionSpec, Setup, err};

const MAX_NAME: usize = 40;
const MAX_ABOUT: usize = 200;

static BUILT_IN: LazyLock<[Variant; 5]> = LazyLock::new(|| {
    [
        include_str!("../../variants/seven-square.ron"),
        include_str!("../../variants/xinjiang.ron"),
        include_str!("../../variants/chengfang.ron"),
        include_str!("../../variants/taofang.ron"),
        include_str!("../../variants/trapezoid.ron"),
    ]
    .map(|text| parse(text).and_then(Variant::new).expect("the built-in variants are sound"))
});

/// A Fangqi game's board and numbers. It is cheap to clone, and is read from RON with `parse`.
///
/// ```
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let variant = r#"(
///     format: 1, id: "two-rows", name: "Two Rows", stones: (3, 2), loses_with: 1,
///     points: ["a2 b2 c2", "a1 b1 c1"],
///     lines: ["a1-b1-c1-c2-b2-a2-a1"],
///     patterns: [(form: Line, captures: 1, at: ["a1 b1 c1"])],
/// )"#;
/// let game = Game::new(&Setup::new(GameKind::Fangqi(variant.parse()?)))?;
/// assert_eq!(game.legal().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variant(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    definition: Definition,
    board: Board,
    /// The same game on the other surface, where players may choose.
    other_surface: Option<Variant>,
}

impl Variant {
    /// The newest format of a variant's file that this release reads.
    pub const FORMAT: u32 = 1;

    pub(crate) fn built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The variant's name in files and on the command line.
    pub fn id(&self) -> &str {
        &self.definition().id
    }

    /// The name that its author gave it.
    pub fn name(&self) -> &str {
        &self.definition().name
    }

    /// Its author's description, which may be empty.
    pub fn about(&self) -> &str {
        &self.definition().about
    }

    pub(crate) fn options(&self) -> Vec<OptionSpec> {
        let definition = self.definition();
        definition.options.iter().map(|&choice| definition.spec(choice)).collect()
    }

    /// The opening numbers of the opener and the other side, as the options have them.
    pub(super) fn opening(&self, setup: &Setup) -> (u8, u8) {
        let definition = self.definition();
        let is_offered = definition.options.contains(&Choice::OpenerRemoves);
        let chosen = is_offered.then(|| setup.number(definition.spec(Choice::OpenerRemoves)));
        (chosen.unwrap_or(definition.opening.0), definition.opening.1)
    }

    /// The variant on the surface that the options choose.
    pub(super) fn on_chosen_surface(&self, setup: &Setup) -> &Self {
        let spec = self.definition().spec(Choice::Board);
        self.0.other_surface.as_ref().filter(|_| setup.value(spec) != spec.default).unwrap_or(self)
    }

    pub(super) fn definition(&self) -> &Definition {
        &self.0.definition
    }

    pub(super) fn board(&self) -> &Board {
        &self.0.board
    }

    fn new(definition: Definition) -> Result<Self, Error> {
        check_words(&definition)?;
        let board = Board::new(&definition)?;
        check_stones(&definition, board.points.len())?;
        check_opening(&definition)?;
        let other_surface = definition.options.contains(&Choice::Board).then(|| {
            let board = if definition.board.is_flat() { Surface::Torus } else { Surface::Flat };
            Self::new(Definition { board, options: Vec::new(), ..definition.clone() })
        });
        Ok(Self(Arc::new(Checked { other_surface: other_surface.transpose()?, definition, board })))
    }

    fn user_defined(definition: Definition) -> Result<Self, Error> {
        if definition.id.parse::<GameKind>().is_ok() {
            return Err(err!("variant-id-reserved", id = definition.id));
        }
        Self::new(definition)
    }
}

fn parse(text: &str) -> Result<Definition, Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Variant")]
    struct Header {
        format: u32,
    }
    // A newer format may have fields that this one would call mistakes.
    if let Ok(Header { format }) = ron::from_str(text)
        && format > Variant::FORMAT
    {
        return Err(err!("file-newer", found = format, known = Variant::FORMAT));
    }
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| {
        err!("file-syntax", line = error.span.start.line, cause = error.code.to_string())
    })
}

fn check_words(Definition { id, name, about, .. }: &Definition) -> Result<(), Error> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if id.is_empty() || id.len() > MAX_NAME || !id.chars().all(is_plain) {
        return Err(err!("variant-id", id = id.as_str(), max = MAX_NAME));
    }
    if name.trim().is_empty()
        || name.chars().count() > MAX_NAME
        || about.chars().count() > MAX_ABOUT
    {
        return Err(err!("variant-name", name = MAX_NAME, about = MAX_ABOUT));
    }
    Ok(())
}

fn check_stones(definition: &Definition, points: usize) -> Result<(), Error> {
    let (first, second) = definition.stones;
    let stones = usize::from(first) + usize::from(second);
    if stones > points {
        Err(err!("variant-too-many-stones", stones = stones, points = points))
    } else if !matches!(first.checked_sub(second), Some(0 | 1)) {
        Err(err!("variant-uneven-stones", first = first, second = second))
    } else if second <= definition.loses_with {
        Err(err!("variant-lost-at-start", stones = second, loses = definition.loses_with))
    } else {
        Ok(())
    }
}

/// Where the players choose the opener's number, the file's is the default, so it must be on offer.
fn check_opening(definition: &Definition) -> Result<(), Error> {
    let Definition { opening, options, .. } = definition;
    if options.contains(&Choice::OpenerRemoves) && !matches!(opening.0, 1 | 2) {
        let OptionSpec { name, values, .. } = definition.spec(Choice::OpenerRemoves);
        let (value, values) = (opening.0.to_string(), values.to_string());
        return Err(err!("option-value", name = name, value = value, values = values));
    }
    Ok(())
}

/// Reads a player's own variant, which may not take a built-in game's id.
impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::user_defined(parse(text)?)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.definition() == other.definition()
    }
}

impl Eq for Variant {}

impl Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.definition().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::user_defined(Definition::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
