//! The booth's configuration file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::ColorImage;
use fangyuan_content::Language;
use fangyuan_rules::{Error, GameKind, err};
use fangyuan_session::Level;
use fangyuan_store::{BestScores, Link};
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::logo;
use crate::base::{ProjectorPlace, Quality, Settings};
use crate::ui::Exhibitor;

const FORMAT: u32 = 1;
const LONGEST_TEXT: usize = 400;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
pub struct BoothConfig {
    format: u32,
    /// The ids of the games on offer. The default is all but Battle Group, which needs permission.
    games: Option<Vec<String>>,
    #[serde(skip)]
    pub kinds: Vec<GameKind>,
    pub level: Level,
    /// Overrides of `level`, by game id.
    levels: BTreeMap<String, Level>,
    pub game_seconds: u32,
    pub idle_seconds: u32,
    pub countdown_seconds: u32,
    pub volume: u8,
    pub quality: Option<Quality>,
    pub language: Option<Language>,
    /// The language of the staff's dialog. The default is the one that the booth starts in.
    pub staff_language: Option<Language>,
    pub best_scores: bool,
    /// Whether a crowd's game is on offer, for which the booth listens on the local network.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub phones: bool,
    pub projector: Option<ProjectorPlace>,
    /// What the exhibitor says, in each language.
    pub text: BTreeMap<Language, String>,
    /// Where to find the exhibitor. If empty, `link` is shown as text.
    pub address: String,
    /// What the QR code holds.
    pub link: String,
    /// The URL of the browser version. If set, the end screen has a QR code of the visitor's game.
    pub site: String,
    /// A PNG file. A relative path begins in the folder of the booth's file.
    pub logo: String,
    pub pin: String,
}

impl Default for BoothConfig {
    fn default() -> Self {
        Self {
            format: FORMAT,
            games: None,
            kinds: GameKind::built_in()
                .into_iter()
                .filter(|kind| !kind.profile().has_teams)
                .collect(),
            level: Level::all().next().unwrap_or_default(),
            levels: BTreeMap::new(),
            game_seconds: 180,
            idle_seconds: 90,
            countdown_seconds: 15,
            volume: 50,
            quality: None,
            language: None,
            staff_language: None,
            best_scores: true,
            phones: false,
            projector: None,
            text: BTreeMap::new(),
            address: String::new(),
            link: String::new(),
            site: String::new(),
            logo: String::new(),
            pin: String::new(),
        }
    }
}

impl BoothConfig {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let config: Self = fangyuan_store::read_ron(path, FORMAT)?;
        config
            .checked()
            .map_err(|cause| err!("file-fault", file = path.display().to_string(), cause = cause))
    }

    pub fn read_with_exhibitor(path: &Path) -> Result<(Self, Exhibitor), Error> {
        let config = Self::read(path)?;
        let exhibitor = config.exhibitor(config.read_logo(path)?);
        Ok((config, exhibitor))
    }

    /// `file` is the config's path, against which a relative logo path is resolved.
    pub fn read_logo(&self, file: &Path) -> Result<Option<Arc<ColorImage>>, Error> {
        let path = Some(self.logo.trim()).filter(|path| !path.is_empty());
        let folder = file.parent().unwrap_or(file);
        path.map(|path| logo::read(&folder.join(path)).map(Arc::new)).transpose()
    }

    pub fn to_ron(&self) -> String {
        let games = Some(self.kinds.iter().map(|kind| kind.id().to_owned()).collect());
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let style = ron::ser::PrettyConfig::new().depth_limit(1);
        let text = options.to_string_pretty(&Self { games, ..self.clone() }, style);
        text.expect("a config can be written as RON") + "\n"
    }

    fn checked(mut self) -> Result<Self, Error> {
        let kinds = self.games.as_ref().map(|ids| ids.iter().map(|id| id.trim().parse()).collect());
        self.kinds = kinds.unwrap_or_else(|| Ok(Self::default().kinds))?;
        self.levels.keys().try_for_each(|id| id.parse::<GameKind>().map(drop))?;
        self.check().map(|()| self)
    }

    pub fn check(&self) -> Result<(), Error> {
        let longest = self.text.values().map(|text| text.chars().count()).max().unwrap_or(0);
        let ranges = [
            ("games", self.kinds.len(), 1, 9),
            ("game_seconds", self.game_seconds as usize, 30, 3600),
            ("idle_seconds", self.idle_seconds as usize, 5, 3600),
            ("countdown_seconds", self.countdown_seconds as usize, 1, 600),
            ("volume", self.volume.into(), 0, 100),
            ("text", longest, 0, LONGEST_TEXT),
            ("address", self.address.chars().count(), 0, 200),
            ("link", self.link.len(), 0, 200),
            ("site", self.site.len(), 0, 200),
            ("pin", self.pin.chars().count(), 0, 24),
        ];
        match ranges.into_iter().find(|&(_, value, min, max)| !(min..=max).contains(&value)) {
            Some((field, value, min, max)) => {
                Err(err!("booth-range", field = field, value = value, min = min, max = max))
            }
            None if self.site.trim().is_empty() => Ok(()),
            None => Link::Game(GameKind::Torus)
                .url(&self.site)
                .map(drop)
                .map_err(|_| err!("booth-site")),
        }
    }

    pub fn has_pin(&self) -> bool {
        !self.pin.trim().is_empty()
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        (settings.full_screen, settings.volume, settings.language) =
            (true, self.volume, self.language);
        (settings.scale, settings.scoring_aid, settings.quality) = (115, true, self.quality);
        settings
    }

    pub fn level(&self, kind: &GameKind) -> Level {
        self.levels.get(kind.id()).copied().unwrap_or(self.level)
    }

    pub fn exhibitor(&self, logo: Option<Arc<ColorImage>>) -> Exhibitor {
        Exhibitor::new(logo, &self.text, self.address.trim(), self.link.trim())
    }

    /// Whether the best scores are enabled and the staff have not hidden them.
    pub fn shows(&self, scores: &BestScores) -> bool {
        self.best_scores && !scores.hidden
    }
}
