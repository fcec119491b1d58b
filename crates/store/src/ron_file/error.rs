//! What can be wrong with a value.
//!
//! No variant holds words from serde or `ron`, so only a translated message can reach the user.

use std::fmt;

use fangyuan_rules::{Fault, Message, fault, message};
use serde::de;

use super::carried;

#[derive(Debug)]
pub(super) enum Error {
    /// The value has another form than this one.
    Expected(Form),
    /// The value has the right form, but its type refuses it, for this reason if it gives one.
    Refused(Option<Fault>),
    /// A field is unknown, missing or given twice.
    Field(Message),
    /// The fault names its line already.
    Located(Fault),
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
    pub fn description(&self) -> (Message, String) {
        let first = |names: &[&'static str]| names.first().copied().unwrap_or_default();
        match *self {
            Self::Flag => (message!("ron-form-flag"), "true".into()),
            Self::Number => (message!("ron-form-number"), "1".into()),
            Self::Text => (message!("ron-form-text"), "\"…\"".into()),
            Self::Tuple(count) => {
                let numbers: Vec<_> = (1..=count).map(|number| number.to_string()).collect();
                (message!("ron-form-tuple", count = count), format!("({})", numbers.join(", ")))
            }
            Self::Map => (message!("ron-form-map"), "{\"…\": …}".into()),
            Self::Struct(fields) => {
                (message!("ron-form-struct"), format!("({}: …)", first(fields)))
            }
            Self::Choice(names) => {
                (message!("ron-form-choice", names = names.join(", ")), first(names).into())
            }
        }
    }
}

impl Error {
    /// The fault of the file as a whole, for an error that no field has claimed.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Located(fault) | Self::Refused(Some(fault)) => fault,
            Self::Field(message) => message.into(),
            Self::Expected(_) | Self::Refused(None) => fault!("ron-not-settings"),
        }
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Refused(carried::fault(&cause.to_string()))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::Field(message!("ron-unknown", field = field, known = known.join(", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Field(message!("ron-missing", field = field))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Field(message!("ron-twice", field = field))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Error {}
