//! Every colour and size that the game draws with.

use std::fmt;

use fangyuan_rules::Colour;
use fangyuan_session::Brush;
use serde::{Deserialize, Serialize};

/// Colours and sizes.
///
/// ```
/// use fangyuan_content::{Theme, ThemeName};
///
/// let red = |name| Theme::named(name).palette.text.bytes()[0];
/// assert!(red(ThemeName::Dark) > red(ThemeName::Light));
/// ```
#[derive(Clone, Debug, Deserialize)]
pub struct Theme {
    /// The screens' colours.
    pub palette: Palette,
    /// The boards' colours.
    #[serde(rename = "pigments")]
    pub board_colours: BoardColours,
    /// The sizes.
    pub sizes: Sizes,
}

/// The built-in themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeName {
    /// Pale on ink.
    #[default]
    Dark,
    /// Ink on paper.
    Light,
    /// White on black, with stronger woods and markers.
    HighContrast,
}

impl Theme {
    /// Reads an embedded theme.
    pub fn named(name: ThemeName) -> Self {
        let text = match name {
            ThemeName::Dark => include_str!("../../../assets/themes/dark.ron"),
            ThemeName::Light => include_str!("../../../assets/themes/light.ron"),
            ThemeName::HighContrast => include_str!("../../../assets/themes/high-contrast.ron"),
        };
        ron::from_str(text).expect("the themes parse")
    }
}

/// An sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Rgb(pub(crate) u32);

impl Rgb {
    pub(crate) const BLACK: Self = Self(0);
    pub(crate) const WHITE: Self = Self(0xFFFFFF);

    /// A drawing's colour. It is the same in every theme, since comments speak of "the red arrow".
    pub fn of_brush(brush: Brush) -> Self {
        Self(match brush {
            Brush::Green => 0x15781B,
            Brush::Red => 0xC02626,
            Brush::Blue => 0x1A4FB8,
            Brush::Yellow => 0xE6A100,
        })
    }

    /// This colour with a `share` of another.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let channels = self.bytes().into_iter().zip(other.bytes());
        let mixed =
            channels.map(|(own, other)| f32::from(own) * (1.0 - share) + f32::from(other) * share);
        Self(mixed.fold(0, |rgb, channel| rgb << 8 | channel.round() as u32))
    }

    /// Red, green and blue.
    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// As in CSS: `#rrggbb`.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The screens' colours, each with one meaning.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Palette {
    /// The background.
    pub ink: Rgb,
    /// Panels.
    pub panel: Rgb,
    /// Buttons.
    pub raised: Rgb,
    /// Borders.
    pub line: Rgb,
    /// The light behind the board, without which dark pieces would vanish.
    pub glow: Rgb,
    /// Text.
    pub text: Rgb,
    /// Lesser text.
    pub muted: Rgb,
    /// Scoring, and nothing else.
    pub gold: Rgb,
    /// The keyboard's focus, and a chosen piece.
    pub teal: Rgb,
    /// Warnings.
    pub amber: Rgb,
}

/// The colours of boards, pieces and markers. They suit wood, whatever the screens' colours.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct BoardColours {
    /// The outline of every marker.
    pub ink: Rgb,
    /// Refusals and the cursor.
    pub chalk: Rgb,
    /// Scoring, and nothing else.
    pub gold: Rgb,
    /// Legal choices.
    pub teal: Rgb,
    /// Check, and nothing else.
    pub vermilion: Rgb,
    /// Seams and the last move.
    pub porcelain: Rgb,
    /// Attacks and threats.
    pub amber: Rgb,
    /// The low end of a colour scale, whose high end is amber.
    pub cold: Rgb,
    /// Light squares.
    pub maple: Rgb,
    /// Boards with lines.
    pub kaya: Rgb,
    /// Dark squares and frames.
    pub walnut: Rgb,
    /// Lines and letters on wood.
    pub print: Rgb,
    /// White pieces.
    pub shell: Rgb,
    /// Black pieces.
    pub slate: Rgb,
    /// Red pieces.
    pub lacquer: Rgb,
    /// The table, where the lamp shines on it.
    pub table: Rgb,
    /// The back of the board, seen while it rolls up.
    pub lining: Rgb,
    /// The key light.
    pub lamp: Rgb,
    /// The back light.
    pub sky: Rgb,
}

impl BoardColours {
    /// The colour of a side's pieces.
    pub fn body(&self, colour: Colour) -> Rgb {
        match colour {
            Colour::Black => self.slate,
            Colour::Red => self.lacquer,
            Colour::White => self.shell,
        }
    }
}

/// The one scale of type and spacing, in pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Sizes {
    /// What is read from across a room.
    pub poster: f32,
    /// The largest title.
    pub display: f32,
    /// A score.
    pub score: f32,
    /// A screen's title.
    pub title: f32,
    /// A heading.
    pub heading: f32,
    /// A prompt, and text that is read from a step away.
    pub lead: f32,
    /// A player's or a card's name.
    pub name: f32,
    /// Running text.
    pub body: f32,
    /// Small text.
    pub caption: f32,
    /// Round the window.
    pub margin: f32,
    /// Inside a panel.
    pub padding: f32,
    /// Between panels.
    pub gap: f32,
    /// Between the parts of a panel.
    pub snug: f32,
    /// Between the buttons of a group.
    pub tight: f32,
    /// Between a line and its subtitle.
    pub hairline: f32,
    /// A corner's radius.
    pub corner: f32,
    /// A button's height.
    pub button: f32,
}
