//! Translatable texts and errors.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::{Action, Colour, Form, IllegalAction, PieceKind, Point, Role};

/// The id and arguments of a Fluent message. `fangyuan-content` turns it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "OwnedText")]
pub struct Text {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

/// A value inside a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arg {
    /// A count, which may choose a plural.
    Number(i64),
    /// Text that is the same in every language.
    Literal(String),
    /// A phrase that is translated too.
    Text(Text),
}

#[derive(Deserialize)]
struct OwnedText {
    id: String,
    args: Vec<(String, Arg)>,
}

impl From<OwnedText> for Text {
    /// Argument names are `&'static str`, so deserialised ones are interned. There are only a few.
    fn from(text: OwnedText) -> Self {
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        text.args.into_iter().fold(Self::new(text.id), |text, (name, value)| {
            let name = names.get(&*name).copied().unwrap_or_else(|| name.leak());
            names.insert(name);
            text.with(name, value)
        })
    }
}

/// Builds a [`Text`](crate::Text): `text!("refused-occupied", point = at)`.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Builds an [`Error`](crate::Error), with the arguments of [`text!`](crate::text!).
#[macro_export]
macro_rules! err {
    ($($text:tt)*) => {
        $crate::Error::from($crate::text!($($text)*))
    };
}

impl Text {
    /// A message without arguments.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// The Fluent id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The named arguments.
    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }
}

/// For programmers and logs: the id, and then the arguments.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)?;
        self.args.iter().try_for_each(|(name, value)| match value {
            Arg::Number(number) => write!(f, " {name}={number}"),
            Arg::Literal(text) => write!(f, " {name}={text:?}"),
            Arg::Text(text) => write!(f, " {name}=({text})"),
        })
    }
}

/// Input that cannot be used, with the sentence that names the cause.
///
/// ```
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let error = Game::new(&Setup::new(GameKind::Shape).with("size", "9")).unwrap_err();
/// assert_eq!(error.text().id(), "option-value");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Text);

impl Error {
    /// What to tell the user.
    pub fn text(&self) -> &Text {
        &self.0
    }
}

impl From<Text> for Error {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

/// Lets values of these types be arguments.
macro_rules! arguments {
    ($($from:ty),* => |$value:ident| $arg:expr) => {$(
        impl From<$from> for Arg {
            fn from($value: $from) -> Self {
                $arg
            }
        }
    )*};
}

arguments!(u8, u16, u32 => |count| Arg::Number(count.into()));
arguments!(u64, usize => |count| Arg::Number(count.try_into().unwrap_or(i64::MAX)));
arguments!(String, &str, char, Point, Action => |text| Arg::Literal(text.to_string()));
arguments!(Colour, Form, PieceKind, Role => |noun| Arg::Text(noun.name()));
arguments!(IllegalAction => |reason| Arg::Text(reason.text()));
arguments!(Error => |error| Arg::Text(error.0));
arguments!(Text => |text| Arg::Text(text));
