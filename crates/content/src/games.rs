//! What each game is called.

use fangyuan_rules::{GameKind, Setup, Text, text};

use crate::Texts;

/// A game's name and descriptions. A house variant's are its author's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTexts {
    /// Its name.
    pub title: String,
    /// Its name where it comes from, if that is written differently.
    pub native: Option<String>,
    /// A few words for a card.
    pub tagline: String,
    /// How it is played, in two sentences.
    pub about: String,
}

impl Texts {
    /// The words for a game.
    pub fn game(&self, kind: &GameKind) -> GameTexts {
        if let Some(variant) = kind.house_variant() {
            let (title, about) = (variant.name().to_owned(), variant.about().to_owned());
            let tagline = self.say(&text!("house-variant"));
            return GameTexts { title, native: None, tagline, about };
        }
        self.built_in(kind.id())
    }

    /// The words for a game with its options. Battle Group Chess without teams is plain chess.
    pub fn game_as_set_up(&self, setup: &Setup) -> GameTexts {
        let is_solo = |side| setup.options.get(side).is_some_and(|format| format == "solo");
        if setup.kind.profile().has_teams && is_solo("white") && is_solo("black") {
            self.built_in("chess")
        } else {
            self.game(&setup.kind)
        }
    }

    fn built_in(&self, id: &str) -> GameTexts {
        let part = |suffix| Text::new(format!("game-{id}{suffix}"));
        GameTexts {
            title: self.say(&part("")),
            native: self.try_say(&part("-native")).filter(|native| *native != self.say(&part(""))),
            tagline: self.say(&part("-tagline")),
            about: self.say(&part("-about")),
        }
    }
}
