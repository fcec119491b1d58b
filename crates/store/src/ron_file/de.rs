//! A deserializer that reads each value as the type that is wanted, however it is written.
//!
//! `ron` alone cannot: it drops the zero of `0420`, and matches names only in their exact case.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;

use fangyuan_rules::{Error, err};
use ron::Result;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::error::{Context, Parent};
use super::syntax;
use crate::file_system::at_line;

/// Reads `root`, a slice of `file`, without the values that start at the `skipped` offsets. An error
/// comes with the span of the value to skip, unless it concerns the whole file.
pub(super) fn read<T: de::DeserializeOwned>(
    file: &str,
    root: &str,
    newest_format: u32,
    skipped: &BTreeSet<usize>,
) -> Result<T, (Error, Option<Range<usize>>)> {
    let at = Context { text: root, element: root, field: "", parent: Parent::None };
    let source = Source { file, skipped, current: Cell::new(at) };
    let value = Value { source: &source, at };
    // A newer format may have fields that this one would call mistakes, so it is checked first.
    let mut entries = syntax::parts(root).into_iter().flatten();
    if let Some((_, text)) = entries.find(|(key, _)| recognise(key, &["format"]).is_some())
        && let Ok(format) = u32::deserialize(value.part(text, Parent::None))
        && format > newest_format
    {
        return Err((err!("file-newer", found = format, known = newest_format), None));
    }
    source.current.set(at);
    T::deserialize(value).map_err(|error| {
        let at = source.current.get();
        let (cause, start) = (at.explain(error), source.offset(at.element));
        if at.element == root {
            return (cause.into(), None);
        }
        let line = 1 + file[..start].matches('\n').count();
        (at_line(line, cause), Some(start..start + at.element.len()))
    })
}

struct Source<'a> {
    file: &'a str,
    skipped: &'a BTreeSet<usize>,
    /// The value that is being read, to which any error belongs.
    current: Cell<Context<'a>>,
}

impl Source<'_> {
    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.file.as_ptr().addr()
    }
}

#[derive(Clone, Copy)]
struct Value<'a> {
    source: &'a Source<'a>,
    at: Context<'a>,
}

/// The known name that a typed one means, whatever its case, hyphens and underscores.
fn recognise(typed: &str, known: &[&'static str]) -> Option<&'static str> {
    let letters = |name: &str| name.replace(['-', '_', ' ', '"'], "").to_lowercase();
    let exact = known.iter().find(|&&name| name == typed);
    exact.or_else(|| known.iter().find(|name| letters(name) == letters(typed))).copied()
}

impl<'a> Value<'a> {
    fn part(self, text: &'a str, parent: Parent) -> Self {
        Self { at: Context { text, parent, ..self.at }, ..self }
    }

    fn blame(self, error: ron::Error) -> ron::Error {
        self.source.current.set(self.at);
        error
    }

    /// Parses a value that has no brackets, or fails with `expected`.
    fn scalar<T>(self, expected: ron::Error, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        if self.at.parent == Parent::MissingKey {
            return Err(self.part(self.at.text, Parent::None).blame(ron::Error::ExpectedMap));
        }
        syntax::scalar(self.at.text)
            .and_then(|text| parse(&text))
            .ok_or_else(|| self.blame(expected))
    }

    /// The parts in its brackets that are not skipped, if they have keys or lack them as asked.
    fn parts(self, has_keys: bool) -> Option<Vec<(&'a str, &'a str)>> {
        let mut parts = syntax::parts(self.at.text)?;
        let fits = parts.first().is_none_or(|(key, _)| key.is_empty() != has_keys);
        parts.retain(|(_, text)| !self.source.skipped.contains(&self.source.offset(text)));
        fits.then_some(parts)
    }

    /// The one value in the brackets of `Some(…)` or `Computer(…)`, or else the value itself.
    fn unwrapped(self, parent: Parent) -> Self {
        match self.parts(false).as_deref() {
            Some(&[(_, text)]) if self.at.text.ends_with(')') => self.part(text, parent),
            _ => self.part(self.at.text, parent),
        }
    }

    /// Yields parts as values, making each the current one, and after the last, this one again.
    fn enter(self, parts: Vec<(&'a str, &'a str)>, parent: Parent) -> impl Iterator<Item = Self> {
        let parts = parts.into_iter().map(move |(key, text)| {
            let field = if key.is_empty() { self.at.field } else { key };
            Self { at: Context { text, element: text, field, parent }, ..self }
        });
        parts.map(Some).chain([None]).map_while(move |part| {
            self.source.current.set(part.unwrap_or(self).at);
            part
        })
    }

    fn entries(self, parts: Vec<(&'a str, &'a str)>) -> impl Iterator<Item = (Self, Self)> {
        self.enter(parts, Parent::None).map(move |value| {
            let key = value.part(value.at.field, Parent::Key).at;
            (Self { at: Context { field: self.at.field, ..key }, ..self }, value)
        })
    }
}

impl<'de> IntoDeserializer<'de, ron::Error> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Name = &'static str;
type Names = &'static [&'static str];

macro_rules! integers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let number = self.scalar(ron::Error::ExpectedInteger, |text| {
                match ron::from_str(text.strip_suffix(".0").unwrap_or(text)).ok()? {
                    ron::Value::Number(ron::Number::F32(_) | ron::Number::F64(_)) => None,
                    value => Some(value).filter(|value| matches!(value, ron::Value::Number(_))),
                }
            });
            number?.deserialize_any(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = ron::Error;

    integers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    integers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    serde::forward_to_deserialize_any!(char str string identifier bytes byte_buf unit unit_struct);

    /// Reads a string. A number keeps its digits as they are written, such as a PIN's leading zero.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.scalar(ron::Error::ExpectedString, |text| Some(text.into()))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let flag = |text: &str| match &*text.trim().to_lowercase() {
            "true" | "yes" | "on" | "1" => Some(true),
            word => ["false", "no", "off", "0"].contains(&word).then_some(false),
        };
        visitor.visit_bool(self.scalar(ron::Error::ExpectedBoolean, flag)?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.scalar(ron::Error::ExpectedInteger, |text| text.parse().ok())?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match syntax::split_name(self.at.text) {
            ("None" | "none", "") => visitor.visit_none(),
            ("Some", _) => visitor.visit_some(self.unwrapped(self.at.parent)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: Name, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self.unwrapped(self.at.parent))
    }

    /// A value that is no list counts as a list of one.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.parts(false).unwrap_or_else(|| vec![("", self.at.text)]);
        visitor.visit_seq(SeqDeserializer::new(self.enter(items, Parent::List)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value> {
        let items = self.parts(false).filter(|items| items.len() == len).ok_or_else(|| {
            self.blame(ron::Error::ExpectedDifferentLength { expected: len.to_string(), found: 0 })
        })?;
        visitor.visit_seq(SeqDeserializer::new(self.enter(items, Parent::Tuple)))
    }

    fn deserialize_tuple_struct<V>(self, _: Name, len: usize, visitor: V) -> Result<V::Value>
    where
        V: Visitor<'de>,
    {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let lone_entry = [(self.part(self.at.text, Parent::MissingKey), self)];
        match self.parts(true) {
            Some(parts) => visitor.visit_map(MapDeserializer::new(self.entries(parts))),
            None => visitor.visit_map(MapDeserializer::new(lone_entry.into_iter())),
        }
    }

    fn deserialize_struct<V>(self, _: Name, fields: Names, visitor: V) -> Result<V::Value>
    where
        V: Visitor<'de>,
    {
        let expected = ron::Error::ExpectedNamedStructLike(fields.first().unwrap_or(&""));
        let mut parts = self.parts(true).ok_or_else(|| self.blame(expected))?;
        parts.iter_mut().for_each(|(key, _)| *key = recognise(key, fields).unwrap_or(key));
        visitor.visit_map(MapDeserializer::new(self.entries(parts)))
    }

    fn deserialize_enum<V>(self, _: Name, variants: Names, visitor: V) -> Result<V::Value>
    where
        V: Visitor<'de>,
    {
        let typed = match self.at.parent {
            Parent::MissingKey => variants.first().copied().unwrap_or_default().into(),
            _ => syntax::scalar(self.at.text).unwrap_or(syntax::split_name(self.at.text).0.into()),
        };
        let unknown = || self.blame(de::Error::unknown_variant(&typed, variants));
        visitor.visit_enum(Variant(recognise(&typed, variants).ok_or_else(unknown)?, self))
    }

    /// serde ignores only the values of unknown fields, which the user should hear of.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(de::Error::unknown_field(self.at.field, &[]))
    }
}

struct Variant<'a>(Name, Value<'a>);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = ron::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(de::value::StrDeserializer::<ron::Error>::new(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = ron::Error;

    fn unit_variant(self) -> Result<()> {
        syntax::scalar(self.1.at.text).map(drop).ok_or(ron::Error::ExpectedUnit)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.1.unwrapped(Parent::Variant(self.0)))
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value> {
        self.1.deserialize_tuple(len, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        self.1.deserialize_struct("", fields, visitor)
    }
}
