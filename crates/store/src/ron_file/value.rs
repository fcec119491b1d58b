//! A deserializer that reads each value as the type that is wanted, in any form that is plain.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;

use fangyuan_rules::{Error, Text, err, text};
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Visitor};

use super::access::{Entries, Items, LoneEntry, Variant};
use super::error::{Form, RonError};
use super::syntax::{self, Parts, excerpt};

/// So many ignored settings are named. A file with more is of some other kind.
pub(super) const MAX_NOTICES: usize = 10;

/// A file's text, with what has been ignored in it.
#[derive(Default)]
pub(super) struct Source<'a> {
    text: &'a str,
    pub notices: RefCell<Vec<Text>>,
    /// The offsets of the entries' values and the lists' items that are not to be read.
    pub left_out: BTreeSet<usize>,
    /// The innermost of such values that holds the last error.
    pub culprit: Cell<Option<Range<usize>>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.notices.take();
        let text = syntax::check(self.text)
            .map_err(|(line, cause)| err!("file-syntax", line = line, cause = cause))?;
        let root = Value { source: self, text, anchor: text, field: "", opening: "" };
        T::deserialize(root).map_err(RonError::into_error)
    }

    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn keeps(&self, value: &str) -> bool {
        !self.left_out.contains(&self.offset(value))
    }
}

/// One value, as it is written.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    source: &'a Source<'a>,
    pub text: &'a str,
    /// The slice of the source that gives its line: itself, or for a key, the key's value.
    anchor: &'a str,
    /// The name of the setting that it belongs to.
    field: &'a str,
    /// What the setting has before a value that is only a part of it: `[` or `Computer(`.
    opening: &'a str,
}

/// The known name that a typed one means, whatever its case, hyphens and underscores.
pub(super) fn recognise(typed: &str, known: &'static [&'static str]) -> Option<&'static str> {
    let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
    let exact = known.iter().find(|&&name| name == typed);
    exact.or_else(|| known.iter().find(|name| letters(name) == letters(typed))).copied()
}

impl<'a> Value<'a> {
    fn line(self) -> usize {
        1 + self.source.text[..self.source.offset(self.anchor)].matches('\n').count()
    }

    /// One of the values in its brackets.
    pub fn part(self, text: &'a str) -> Self {
        let opening =
            self.text.split_inclusive(['(', '[']).next().filter(|_| text.len() < self.text.len());
        Self { text, anchor: text, opening: opening.unwrap_or(self.opening), ..self }
    }

    /// The key and the value of one of its entries.
    pub fn entry(self, key: &'a str, text: &'a str) -> (Self, Self) {
        let value = Self { text, anchor: text, field: key, opening: "", ..self };
        (Self { text: key, anchor: text, opening: "{", ..self }, value)
    }

    pub fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, RonError> {
        seed.deserialize(self).map_err(|error| self.locate(error))
    }

    /// Locates an error in a value that could be left out.
    pub fn blame(self, error: RonError) -> RonError {
        let (start, culprit) = (self.source.offset(self.text), &self.source.culprit);
        culprit.set(culprit.take().or(Some(start..start + self.text.len())));
        self.locate(error)
    }

    /// Gives an error this value's line and field, unless a value inside it has done so.
    fn locate(self, error: RonError) -> RonError {
        let cause = match error {
            RonError::Located(_) => return error,
            RonError::Field(message) => message,
            RonError::Refused(Some(cause)) => {
                text!("ron-refused", field = self.field, cause = cause)
            }
            RonError::Refused(None) => {
                text!("ron-range", field = self.field, text = excerpt(self.text))
            }
            RonError::Expected(form) => {
                let (form, value) = form.description();
                let closing = match self.opening {
                    "" => "",
                    "(" => ", …)",
                    "[" => ", …]",
                    "{" => ": …}",
                    _ => ")",
                };
                let example = format!("{}: {}{value}{closing}", self.field, self.opening);
                text!(
                    "ron-expected",
                    field = self.field,
                    text = excerpt(self.text),
                    form = form,
                    example = example
                )
            }
        };
        RonError::Located(err!("file-syntax", line = self.line(), cause = cause))
    }

    fn scalar(self, form: Form) -> Result<Cow<'a, str>, RonError> {
        syntax::scalar(self.text).ok_or(RonError::Expected(form))
    }

    fn items(self) -> Option<Vec<&'a str>> {
        if let Parts::Items(items) = syntax::parts(self.text)? { Some(items) } else { None }
    }

    fn entries(self) -> Option<Vec<(String, &'a str)>> {
        match syntax::parts(self.text)? {
            Parts::Entries(entries) => Some(entries),
            Parts::Items(items) => items.is_empty().then(Vec::new),
        }
    }

    /// The one value in the brackets of `Some(…)` or `Computer(…)`.
    pub fn only_item(self) -> Option<Self> {
        self.items().filter(|items| items.len() == 1).map(|items| self.part(items[0]))
    }

    fn visit_items<'de, V: Visitor<'de>>(
        self,
        mut items: Vec<&'a str>,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        items.retain(|item| self.source.keeps(item));
        visitor.visit_seq(Items { list: self, items: items.into_iter() })
    }

    fn visit_entries<'de, V: Visitor<'de>>(
        self,
        entries: &[(String, &'a str)],
        fields: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        let kept: Vec<_> = entries.iter().filter(|(_, value)| self.source.keeps(value)).collect();
        let mut access = Entries { parent: self, entries: kept.into_iter(), fields, pending: None };
        visitor.visit_map(&mut access).map_err(|error| match access.pending {
            Some(value) => value.blame(error),
            None => error,
        })
    }
}

/// Sends each of these methods to another of the deserializer's.
macro_rules! forward {
    ($($method:ident)* => $target:ident) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = RonError;

    forward!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => deserialize_i64);
    forward!(deserialize_i8 deserialize_i16 deserialize_i32 => deserialize_i64);
    forward!(deserialize_f32 => deserialize_f64);
    forward!(deserialize_char deserialize_string deserialize_identifier => deserialize_str);
    forward!(deserialize_bytes deserialize_byte_buf => deserialize_seq);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        match syntax::parts(self.text) {
            Some(Parts::Items(items)) => self.visit_items(items, visitor),
            Some(Parts::Entries(entries)) => self.visit_entries(&entries, None, visitor),
            None if let Ok(flag) = self.text.parse() => visitor.visit_bool(flag),
            None if let Ok(number) = self.text.parse() => visitor.visit_i64(number),
            None if let Ok(number) = self.text.parse() => visitor.visit_f64(number),
            None => self.deserialize_str(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        match &*self.scalar(Form::Flag)?.trim().to_lowercase() {
            "true" | "yes" | "on" | "1" => visitor.visit_bool(true),
            "false" | "no" | "off" | "0" => visitor.visit_bool(false),
            _ => Err(RonError::Expected(Form::Flag)),
        }
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        let text = self.scalar(Form::Number)?;
        let whole = text.strip_suffix(".0").unwrap_or(&text);
        match ron::from_str(whole) {
            Ok(number) => visitor.visit_u64(number),
            Err(_) => {
                visitor.visit_i64(ron::from_str(whole).or(Err(RonError::Expected(Form::Number)))?)
            }
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        visitor.visit_f64(
            ron::from_str(&self.scalar(Form::Number)?).or(Err(RonError::Expected(Form::Number)))?,
        )
    }

    /// A number keeps its digits as they are written, so a PIN keeps a leading zero.
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        visitor.visit_str(&self.scalar(Form::Text)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        match syntax::split_name(self.text) {
            ("None" | "none", "") => visitor.visit_none(),
            ("Some", _) => visitor.visit_some(self.only_item().unwrap_or(self)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        visitor.visit_newtype_struct(
            self.only_item().filter(|_| self.text.ends_with(')')).unwrap_or(self),
        )
    }

    /// Any other value is a list of one.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        self.visit_items(self.items().unwrap_or_else(|| vec![self.text]), visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        let items = self.items().filter(|items| items.len() == count);
        self.visit_items(items.ok_or(RonError::Expected(Form::Tuple(count)))?, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        match self.entries() {
            Some(entries) => self.visit_entries(&entries, None, visitor),
            None => visitor.visit_map(LoneEntry(Some(self))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, RonError> {
        let entries = self.entries().ok_or(RonError::Expected(Form::Struct(fields)))?;
        self.visit_entries(&entries, Some(fields), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, RonError> {
        let typed =
            syntax::scalar(self.text).unwrap_or_else(|| syntax::split_name(self.text).0.into());
        let name = recognise(&typed, variants).ok_or(RonError::Expected(Form::Choice(variants)))?;
        visitor.visit_enum(Variant { name, value: self })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, RonError> {
        let mut notices = self.source.notices.borrow_mut();
        if notices.len() < MAX_NOTICES {
            let cause = text!("ron-ignored", field = excerpt(self.field));
            notices.push(text!("file-syntax", line = self.line(), cause = cause));
        }
        visitor.visit_unit()
    }
}
