//! Turning messages into words, with Fluent.

use fangyuan_rules::{Arg, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const ENGLISH: [&str; 6] = [
    include_str!("../../../assets/text/rules.en.ftl"),
    include_str!("../../../assets/text/faults.en.ftl"),
    include_str!("../../../assets/text/screens.en.ftl"),
    include_str!("../../../assets/text/explorer.en.ftl"),
    include_str!("../../../assets/text/records.en.ftl"),
    include_str!("../../../assets/text/teams.en.ftl"),
];

/// Every message in one language.
pub struct Texts(FluentBundle<FluentResource>);

impl Texts {
    /// The English texts.
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        // Neither terminals nor egui want the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for source in ENGLISH {
            let resource = FluentResource::try_new(source.to_owned()).expect("the texts parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self(bundle)
    }

    /// A message in words. One that has no text comes out as its id and arguments.
    pub fn say(&self, message: &Message) -> String {
        self.try_say(message).unwrap_or_else(|| message.to_string())
    }

    /// A message in words, if there is a text for it.
    pub fn try_say(&self, message: &Message) -> Option<String> {
        let pattern = self.0.get_message(message.id())?.value()?;
        let mut args = FluentArgs::new();
        for (name, value) in message.args() {
            match value {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Message(phrase) => args.set(*name, self.say(phrase)),
            }
        }
        Some(self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// A message with a capital letter, for a phrase that begins a line.
    pub fn capitalised(&self, message: &Message) -> String {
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
    use ab_glyph::{Font, FontRef};

    use super::*;
    use crate::fonts;

    #[test]
    fn the_fonts_have_every_character() {
        let load = |bytes| FontRef::try_from_slice(bytes).unwrap();
        let (sans, chinese, serif) = (load(fonts::SANS), load(fonts::CHINESE), load(fonts::SERIF));
        let has = |font: &FontRef, letter| font.glyph_id(letter).0 != 0;
        for letter in ENGLISH.concat().chars().filter(|&letter| letter != '\n') {
            assert!(has(&sans, letter) || has(&serif, letter) && has(&chinese, letter), "{letter}");
        }
    }
}
