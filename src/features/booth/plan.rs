//! The exhibitor's file.

use std::collections::BTreeMap;
use std::path::Path;

use bevy::prelude::Result;
use fangyuan_content::Language;
use fangyuan_rules::{Fault, GameKind, fault};
use fangyuan_session::Level;
use qrcode::QrCode;
use serde::Deserialize;

use crate::base::Settings;

const FORMAT: u32 = 1;
const LONGEST_TEXT: usize = 400;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    format: u32,
    /// Without a list, every game that needs nobody's permission.
    games: Option<Vec<String>>,
    #[serde(skip)]
    pub kinds: Vec<GameKind>,
    level: Level,
    /// Other levels for some games, by their ids.
    levels: BTreeMap<String, Level>,
    pub game_seconds: u32,
    pub idle_seconds: u32,
    pub countdown_seconds: u32,
    volume: u8,
    language: Option<Language>,
    /// What the end card says, in each language.
    text: BTreeMap<Language, String>,
    /// What its QR code holds.
    link: String,
    pub pin: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            format: FORMAT,
            games: None,
            kinds: GameKind::built_in()
                .into_iter()
                .filter(|kind| *kind != GameKind::BattleGroup)
                .collect(),
            level: Level::all().next().unwrap_or_default(),
            levels: BTreeMap::new(),
            game_seconds: 180,
            idle_seconds: 90,
            countdown_seconds: 15,
            volume: 50,
            language: None,
            text: BTreeMap::new(),
            link: String::new(),
            pin: String::new(),
        }
    }
}

impl Plan {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let plan: Self = fangyuan_store::read_ron(path, FORMAT)?;
        plan.checked()
            .map_err(|cause| fault!("file-fault", file = path.display().to_string(), cause = cause))
    }

    fn checked(mut self) -> Result<Self, Fault> {
        let kinds = self.games.as_ref().map(|ids| ids.iter().map(|id| id.trim().parse()).collect());
        self.kinds = kinds.unwrap_or_else(|| Ok(Self::default().kinds))?;
        self.levels.keys().try_for_each(|id| id.parse::<GameKind>().map(drop))?;
        let longest = self.text.values().map(|text| text.chars().count()).max().unwrap_or(0);
        let ranges = [
            ("games", self.kinds.len(), 1, 9),
            ("game_seconds", self.game_seconds as usize, 30, 3600),
            ("idle_seconds", self.idle_seconds as usize, 5, 3600),
            ("countdown_seconds", self.countdown_seconds as usize, 1, 600),
            ("volume", self.volume.into(), 0, 100),
            ("text", longest, 0, LONGEST_TEXT),
            ("link", self.link.len(), 0, 200),
            ("pin", self.pin.chars().count(), 0, 24),
        ];
        match ranges.into_iter().find(|&(_, value, min, max)| !(min..=max).contains(&value)) {
            Some((field, value, min, max)) => {
                Err(fault!("booth-range", field = field, value = value, min = min, max = max))
            }
            None => Ok(self),
        }
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        (settings.full_screen, settings.volume, settings.language) =
            (true, self.volume, self.language);
        (settings.scale, settings.scoring_aid) = (115, true);
        settings
    }

    pub fn level(&self, kind: &GameKind) -> Level {
        self.levels.get(kind.id()).copied().unwrap_or(self.level)
    }

    /// In the visitor's language, or failing that in any.
    pub fn text(&self, language: Language) -> &str {
        self.text.get(&language).or(self.text.values().next()).map_or("", String::as_str)
    }

    pub fn code(&self) -> Option<QrCode> {
        QrCode::new(&self.link).ok().filter(|_| !self.link.is_empty())
    }
}
