//! All that a phone can say, as JSON.

use fangyuan_rules::Point;
use serde::Deserialize;

use crate::Token;

/// The first message on a connection.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hello {
    /// The token that this tab has had.
    pub token: Option<Token>,
    /// The last token that this browser has had. It counts if no other tab is using it.
    pub spare: Option<Token>,
    pub languages: Vec<String>,
}

/// Any later message. `stamp` names the position that the phone was showing.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Request {
    /// Takes the place with this id, under a name.
    Sit { name: String, place: String },
    /// Gives the place up.
    Stand,
    /// Makes the action that these touches spell, or votes for it.
    Touch { stamp: u64, from: Option<Point>, to: Point },
    /// Presses the button with this id.
    Press { stamp: u64, id: String },
}
