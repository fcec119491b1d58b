//! Handing serde the parts of a list, a map, a struct or an enum's variant.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::error::{Form, RonError};
use super::syntax;
use super::value::{Value, recognise};

pub(super) struct Items<'a> {
    pub list: Value<'a>,
    pub items: std::vec::IntoIter<&'a str>,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = RonError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, RonError> {
        let item = self.items.next().map(|item| self.list.part(item));
        item.map(|item| seed.deserialize(item).map_err(|error| item.blame(error))).transpose()
    }
}

pub(super) struct Entries<'a> {
    pub parent: Value<'a>,
    pub entries: std::vec::IntoIter<&'a (String, &'a str)>,
    /// The names of a struct's fields. A map has none.
    pub fields: Option<&'static [&'static str]>,
    /// The value of the entry that is being read.
    pub pending: Option<Value<'a>>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = RonError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, RonError> {
        let Some((key, text)) = self.entries.next() else { return Ok(None) };
        let field =
            self.fields.and_then(|fields| recognise(key.trim_matches('"'), fields)).unwrap_or(key);
        let (key, value) = self.parent.entry(field, text);
        self.pending = Some(value);
        key.read(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, RonError> {
        let value = self.pending.expect("serde reads a key before its value").read(seed)?;
        self.pending = None;
        Ok(value)
    }
}

/// A value without a key. Where the keys are an enum, such as the languages, it is the first one's.
pub(super) struct LoneEntry<'a>(pub Option<Value<'a>>);

impl<'de> de::MapAccess<'de> for LoneEntry<'_> {
    type Error = RonError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, RonError> {
        self.0.map(|_| seed.deserialize(FirstVariant)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, RonError> {
        seed.deserialize(self.0.take().expect("serde reads a key before its value"))
    }
}

struct FirstVariant;

impl<'de> Deserializer<'de> for FirstVariant {
    type Error = RonError;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, RonError> {
        Err(RonError::Expected(Form::Map))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, RonError> {
        visitor.visit_enum(StrDeserializer::new(
            variants.first().ok_or(RonError::Expected(Form::Map))?,
        ))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

pub(super) struct Variant<'a> {
    pub name: &'static str,
    pub value: Value<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = RonError;
    type Variant = Value<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Value<'a>), RonError> {
        Ok((seed.deserialize(StrDeserializer::<RonError>::new(self.name))?, self.value))
    }
}

impl<'de> de::VariantAccess<'de> for Value<'_> {
    type Error = RonError;

    fn unit_variant(self) -> Result<(), RonError> {
        syntax::scalar(self.text).map(drop).ok_or(RonError::Refused(None))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, RonError> {
        self.only_item().ok_or(RonError::Expected(Form::Tuple(1)))?.read(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, RonError> {
        self.deserialize_tuple(count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, RonError> {
        self.deserialize_struct("", fields, visitor)
    }
}
