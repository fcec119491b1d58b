//! Turning messages into words, with Fluent.

use fangyuan_rules::{Arg, Text};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

macro_rules! sources {
    ($tag:literal) => { sources!($tag: "rules", "errors", "screens", "explorer", "records", "coach", "teams", "club", "phones", "learn", "journey", "pages", "booth") };
    ($tag:literal: $($topic:literal),*) => { &[$(include_str!(concat!("../../../assets/text/", $topic, ".", $tag, ".ftl"))),*] };
}

/// The supported languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    /// British English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The first of the system's languages that is supported, or else English.
    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// The first that is supported among tags such as `zh-CN`, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        let known = |tag: String| {
            Self::ALL.iter().copied().find(|language| tag.starts_with(language.tag()))
        };
        tags.into_iter().find_map(known).unwrap_or_default()
    }

    /// Its native name.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// Its tag, as HTML has it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => sources!("en"),
            Self::Chinese => sources!("zh"),
        }
    }
}

/// Every message in one language.
///
/// ```
/// use fangyuan_content::{Language, Texts};
///
/// let message = fangyuan_rules::text!("file-empty");
/// assert_eq!(Texts::english().say(&message), "it is empty");
/// assert_eq!(Texts::new(Language::Chinese).say(&message), "内容为空");
/// ```
pub struct Texts(FluentBundle<FluentResource>);

impl Texts {
    /// The texts in a language.
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
        // Neither terminals nor egui want the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for &source in language.sources() {
            let resource = FluentResource::try_new(source.to_owned()).expect("the texts parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self(bundle)
    }

    /// The English texts.
    pub fn english() -> Self {
        Self::new(Language::English)
    }

    /// The texts in the system's language.
    pub fn system() -> Self {
        Self::new(Language::of_system())
    }

    /// A message in words. One that has no text comes out as its id and arguments.
    pub fn say(&self, message: &Text) -> String {
        self.try_say(message).unwrap_or_else(|| message.to_string())
    }

    /// A message in words, if there is a text for it.
    pub fn try_say(&self, message: &Text) -> Option<String> {
        let pattern = self.0.get_message(message.id())?.value()?;
        let mut args = FluentArgs::new();
        for (name, value) in message.args() {
            match value {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Literal(text) => args.set(*name, text.as_str()),
                Arg::Text(phrase) => args.set(*name, self.say(phrase)),
            }
        }
        Some(self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// A message with a capital letter, for a phrase that begins a line.
    pub fn capitalised(&self, message: &Text) -> String {
        let text = self.say(message);
        // A point or a move keeps its case.
        if text.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
            return text;
        }
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use ab_glyph::{Font, FontRef};

    use super::*;
    use crate::fonts;

    /// Each message's id, with the arguments that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let lines = language.sources().iter().flat_map(|source| source.lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
            let start = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic));
            id = start.map_or(id, |(id, _)| id);
            let arguments = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(id).or_default().extend(arguments);
        }
        messages.remove("");
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_arguments() {
        let english = messages(Language::English);
        for other in Language::ALL.iter().map(|&language| messages(language)) {
            let differing: Vec<_> = english
                .keys()
                .chain(other.keys())
                .filter(|&id| english.get(id) != other.get(id))
                .collect();
            assert_eq!(differing, [&""; 0]);
        }
    }

    #[test]
    fn the_fonts_have_the_letters_of_players_names() {
        let has = |bytes, letter| FontRef::try_from_slice(bytes).unwrap().glyph_id(letter).0 != 0;
        assert!(
            "Đỗ Đức Lương Zoë Łukasz Şahin"
                .chars()
                .all(|letter| has(fonts::SANS, letter) && has(fonts::SANS_BOLD, letter))
        );
        assert!("王芳鑫淼".chars().all(|letter| has(fonts::CHINESE, letter)));
    }

    #[test]
    fn the_fonts_have_every_character() {
        let load = |bytes| FontRef::try_from_slice(bytes).unwrap();
        let (sans, chinese, serif) = (load(fonts::SANS), load(fonts::CHINESE), load(fonts::SERIF));
        let has = |font: &FontRef, letter| font.glyph_id(letter).0 != 0;
        let sources = Language::ALL.iter().flat_map(|language| language.sources());
        for letter in sources.flat_map(|source| source.chars()).filter(|&letter| letter != '\n') {
            assert!(has(&sans, letter) || has(&serif, letter) && has(&chinese, letter), "{letter}");
        }
    }
}
