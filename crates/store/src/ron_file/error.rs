//! What can be wrong with a value.
//!
//! No variant holds words from serde or `ron`, so only a translated message can reach the user.

use std::fmt;

use fangyuan_rules::{Error, Text, err, text};
use serde::de;

use super::carried;

#[derive(Debug)]
pub(super) enum RonError {
    /// The value has another form than this one.
    Expected(Form),
    /// The value has the right form, but its type refuses it, for this reason if it gives one.
    Refused(Option<Error>),
    /// A field is unknown, missing or given twice.
    Field(Text),
    /// The fault names its line already.
    Located(Error),
}

#[derive(Debug)]
pub(super) enum Form {
    Flag,
    Number,
    Text,
    Tuple(usize),
    Map,
    Struct(&'static [&'static str]),
    Choice(&'static [&'static str]),
}

impl Form {
    /// What the form is called, and a value that has it.
    pub fn description(&self) -> (Text, String) {
        let first = |names: &[&'static str]| names.first().copied().unwrap_or_default();
        match *self {
            Self::Flag => (text!("ron-form-flag"), "true".into()),
            Self::Number => (text!("ron-form-number"), "1".into()),
            Self::Text => (text!("ron-form-text"), "\"…\"".into()),
            Self::Tuple(count) => {
                let numbers: Vec<_> = (1..=count).map(|number| number.to_string()).collect();
                (text!("ron-form-tuple", count = count), format!("({})", numbers.join(", ")))
            }
            Self::Map => (text!("ron-form-map"), "{\"…\": …}".into()),
            Self::Struct(fields) => (text!("ron-form-struct"), format!("({}: …)", first(fields))),
            Self::Choice(names) => {
                (text!("ron-form-choice", names = names.join(", ")), first(names).into())
            }
        }
    }
}

impl RonError {
    /// The fault of the file as a whole, for an error that no field has claimed.
    pub fn into_error(self) -> Error {
        match self {
            Self::Located(error) | Self::Refused(Some(error)) => error,
            Self::Field(message) => message.into(),
            Self::Expected(_) | Self::Refused(None) => err!("ron-not-settings"),
        }
    }
}

impl de::Error for RonError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Refused(carried::error(&cause.to_string()))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::Field(text!("ron-unknown", field = field, known = known.join(", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Field(text!("ron-missing", field = field))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Field(text!("ron-twice", field = field))
    }
}

impl fmt::Display for RonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for RonError {}
