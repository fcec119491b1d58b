//! Every colour and size that the game draws with.

use serde::Deserialize;

/// Colours and sizes.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Theme {
    /// The colours.
    pub palette: Palette,
    /// The sizes.
    pub sizes: Sizes,
}

impl Theme {
    /// The dark theme.
    pub fn dark() -> Self {
        ron::from_str(include_str!("../../../assets/themes/dark.ron")).expect("the theme parses")
    }
}

/// An sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Rgb(u32);

impl Rgb {
    /// Red, green and blue.
    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// The colours, each with one meaning.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub struct Palette {
    /// The background, and the outline of every marker.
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
    /// Legal choices.
    pub teal: Rgb,
    /// Check, and nothing else.
    pub vermilion: Rgb,
    /// Seams and the last move.
    pub porcelain: Rgb,
    /// Attacks, threats and warnings.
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
    /// The back of the board, seen while it rolls up.
    pub lining: Rgb,
    /// The key light.
    pub lamp: Rgb,
    /// The back light.
    pub sky: Rgb,
}

/// Type and spacing, in pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub struct Sizes {
    /// The largest title.
    pub display: f32,
    /// A screen's title.
    pub title: f32,
    /// A heading.
    pub heading: f32,
    /// A player's or a card's name.
    pub name: f32,
    /// Running text.
    pub body: f32,
    /// Small text.
    pub caption: f32,
    /// Round the window.
    pub margin: f32,
    /// Between panels.
    pub gap: f32,
    /// Inside a panel.
    pub padding: f32,
    /// A corner's radius.
    pub corner: f32,
    /// A button's height.
    pub button: f32,
}
